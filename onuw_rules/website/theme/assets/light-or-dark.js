// The system's choice holds until the reader makes one. This runs before the page is drawn.

const KEPT_AS = "onuw-light-or-dark";
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** A browser may refuse storage. The choice then lasts for one page. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function showAs(chosen) {
  document.documentElement.dataset.scheme = chosen ?? (systemIsDark.matches ? "dark" : "light");
}

const showAsKept = () => showAs(withStorage((storage) => storage.getItem(KEPT_AS)));
showAsKept();
systemIsDark.addEventListener("change", showAsKept);

addEventListener("click", ({ target }) => {
  if (!target.closest("#light-or-dark")) return;
  const other = document.documentElement.dataset.scheme === "dark" ? "light" : "dark";
  showAs(other);
  withStorage((storage) => storage.setItem(KEPT_AS, other));
});
