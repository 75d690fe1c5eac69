// Any browser can run this file. It tries the newest features that the others use.

var isNewEnough =
  window.HTMLDialogElement &&
  Object.hasOwn &&
  window.Intl &&
  Intl.Segmenter &&
  CSS.supports("height", "1dvh");

if (!isNewEnough) {
  document.getElementById("too-old").removeAttribute("hidden");
  document.getElementById("app").setAttribute("hidden", "");
}
