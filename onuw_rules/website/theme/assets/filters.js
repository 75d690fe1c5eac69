// A table of cards gets a menu for each of its short columns, such as the box, the team and the wake.

const FEW_CARDS = 20;

/** What a cell can be found by. Wakes go by their numbers, so that 2 and 2B are one. */
function valuesOf(cell) {
  const text = cell.textContent.trim();
  const isWake = /^-?\d/.test(text);
  return isWake ? text.match(/-?[\d.]+/g).map((number) => String(Math.floor(number))) : [text];
}

function numbersFirst(a, b) {
  const [x, y] = [a, b].map((value) => (isNaN(value) ? Infinity : Number(value)));
  return x === y ? 0 : x - y;
}

function menuFor(rows, column) {
  const values = new Set(rows.flatMap((row) => valuesOf(row.cells[column])));
  const menu = document.createElement("select");
  menu.append(new Option(document.body.dataset.any, ""));
  menu.append(...[...values].sort(numbersFirst).map((value) => new Option(value)));
  return menu;
}

function addFilters(table) {
  const rows = [...table.tBodies[0].rows];
  if (rows.length <= FEW_CARDS) return;
  const [form, count] = ["form", "output"].map((tag) => document.createElement(tag));
  const heads = [...table.tHead.rows[0].cells].slice(1, -1);
  const menus = heads.map((head) => {
    const label = form.appendChild(document.createElement("label"));
    label.append(head.textContent);
    return [head.cellIndex, label.appendChild(menuFor(rows, head.cellIndex))];
  });
  const filter = () => {
    for (const row of rows) {
      const fits = ([column, { value }]) => !value || valuesOf(row.cells[column]).includes(value);
      row.hidden = !menus.every(fits);
    }
    count.value = `${document.body.dataset.shown} ${rows.filter((row) => !row.hidden).length}`;
  };
  form.className = "filters";
  form.append(count);
  form.addEventListener("change", filter);
  addEventListener("pageshow", () => setTimeout(filter)); // Going back restores the menus.
  table.before(form);
  filter();
}

document.querySelectorAll("table.cards").forEach(addFilters);
