/** A link for another phone's camera. */

import { html, redraw } from "../../base/dom.js";
import { qrCode } from "../parts.js";

/**
 * @param {HTMLElement} root
 * @param {import("host/web/house/screens/links").LinkShown} shown
 */
export function draw(root, shown) {
  const { text, code, note } = shown;
  redraw(root, shown, () => [
    html(
      "div",
      { class: "notice board" },
      html("p", {}, text),
      code && qrCode(code),
      html("p", { class: "faint" }, note),
    ),
  ]);
}
