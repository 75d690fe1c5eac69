// MkDocs' own search needs a web server. This one works from disk too: search/index.js starts it.
/* exported startSearch */

const MOST_RESULTS = 30;

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

const unescaper = document.createElement("textarea");
function unescaped(html) {
  unescaper.innerHTML = html; // A textarea holds only text.
  return unescaper.value;
}

/** A page's own title counts for more than that of a section, and a short one most. */
function score(entry, words) {
  const [title, text] = [plain(entry.title), plain(entry.text)];
  if (!words.every((word) => title.includes(word) || text.includes(word))) return 0;
  const phrase = words.join(" ");
  const inTitle = words.filter((word) => title.includes(word)).length;
  const weight = entry.isPage ? 3 : 2;
  return 1 + weight * inTitle + 4 * (title === phrase) + text.includes(phrase) + 1 / title.length;
}

function result(entry, words) {
  const [article, heading, link, excerpt] = ["article", "h2", "a", "p"].map((tag) =>
    document.createElement(tag),
  );
  link.href = `./${entry.location}`;
  link.textContent = entry.isPage ? entry.title : `${entry.page}: ${entry.title}`;
  const from = entry.text.lastIndexOf(" ", plain(entry.text).indexOf(words[0]) - 60) + 1;
  excerpt.textContent = entry.text.slice(from).replace(/^(.{120}\S*)\s.+/s, "$1 …");
  heading.append(link);
  article.append(heading, excerpt);
  return article;
}

const pageOf = (location) => location.split("#")[0];

/** An entry for each heading of each page. */
function entriesIn({ docs }) {
  const titles = new Map(docs.map(({ location, title }) => [location, unescaped(title)]));
  const sections = docs.filter(({ location }) => location.includes("#"));
  return sections.map(({ location, text }, place) => {
    const title = titles.get(location);
    const page = titles.get(pageOf(location));
    const isPage = title === page;
    // What stands under a page's title is often a line of facts, so its first section is added.
    const next = sections[place + 1];
    const takesNext = isPage && next && pageOf(next.location) === pageOf(location);
    const whole = takesNext ? `${next.text} ${text}` : text;
    return { location, title, page, isPage, text: unescaped(whole) };
  });
}

function startSearch(index) {
  const entries = entriesIn(index);
  const [query, results] = ["query", "results"].map((id) => document.getElementById(id));
  const show = () => {
    const words = plain(query.value).split(/\s+/).filter(Boolean);
    const found = (words.length ? entries : [])
      .map((entry) => [score(entry, words), entry])
      .filter(([points]) => points)
      .sort(([a], [b]) => b - a)
      .slice(0, MOST_RESULTS)
      .map(([, entry]) => result(entry, words));
    results.replaceChildren(...(found.length || !words.length ? found : [results.dataset.none]));
  };
  query.value ||= new URLSearchParams(location.search).get("q") ?? "";
  query.addEventListener("input", show);
  show();
}
