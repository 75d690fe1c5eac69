// Screens are described afresh at each change and patched in, so focus and held fingers survive.
// A string only ever becomes a text node.

const SVG = "http://www.w3.org/2000/svg";
const LIVE_PROPERTIES = new Set(["checked", "selected"]);
const drawn = new WeakMap();

/** Describe an element: `h("p.faint", {id: "x"}, "text")`. The attributes may be left out. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const first = rest[0];
  const props = first?.constructor === Object && !first.tag ? rest.shift() : {};
  const names = [...classes, ...[props.class].flat()].filter(Boolean).join(" ");
  const children = rest.flat(Infinity).filter((child) => child || child === 0);
  return { tag, props: { ...props, class: names || null }, children };
}

export function patch(parent, children) {
  const unused = new Set(parent.childNodes);
  const nodes = children.map((child) => {
    const node = [...unused].find((old) => drawn.get(old)?.kind === kindOf(child));
    unused.delete(node);
    return update(node ?? create(parent, child), child);
  });
  unused.forEach((node) => node.remove());
  const focused = document.activeElement;
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index]);
  });
  if (focused !== document.activeElement && focused?.isConnected) focused.focus();
}

const kindOf = (child) => (child.tag ? `${child.tag} ${child.props.key ?? ""}` : "text");

function create(parent, { tag }) {
  if (!tag) return document.createTextNode("");
  return document.createElementNS(tag === "svg" ? SVG : parent.namespaceURI, tag);
}

function update(node, child) {
  const before = drawn.get(node)?.props ?? {};
  drawn.set(node, { kind: kindOf(child), props: child.props });
  if (!child.tag) {
    if (node.data !== String(child)) node.data = child;
    return node;
  }
  for (const name of Object.keys({ ...before, ...child.props })) {
    const value = child.props[name];
    if (value !== before[name] || LIVE_PROPERTIES.has(name)) set(node, name, value);
  }
  patch(node, child.children);
  return node;
}

function set(node, name, value) {
  if (name === "key") return;
  if (name.startsWith("on") || LIVE_PROPERTIES.has(name)) node[name] = value;
  else if (name.startsWith("--")) node.style.setProperty(name, value);
  else if (name.startsWith("aria-") && value != null) node.setAttribute(name, value);
  else if (value == null || value === false) node.removeAttribute(name);
  else node.setAttribute(name, value === true ? "" : value);
}
