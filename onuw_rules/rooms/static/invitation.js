// A room's code, link and QR code.

import { h } from "./dom.js";
import { t } from "./phrases.js";
import { change, state } from "./state.js";

const COPIED_MS = 2000;

/** On plain HTTP there is no `navigator.clipboard`. This way works there too. */
function copy(event) {
  getSelection().selectAllChildren(event.target.closest(".invitation").querySelector(".link"));
  if (!document.execCommand("copy")) return; // It stays selected, to be copied by hand.
  getSelection().removeAllRanges();
  change({ copied: true });
  setTimeout(() => change({ copied: false }), COPIED_MS);
}

export function invitation(heading, ...buttons) {
  const { code, link, qr } = state.seat;
  const label = state.copied ? t("copied") : t("copy-link");
  return h(
    "div.invitation",
    h(
      "div",
      heading,
      h("p.link", link.replace(`#${code}`, ""), h("wbr"), `#${code}`),
      h("div.row", h("button.small", { onclick: copy, "aria-live": "polite" }, label), buttons),
    ),
    h("img.qr", { src: qr, alt: t("qr-code") }),
  );
}
