/** A link for another phone's camera. */

import { html, redraw } from "../base/dom.js";
import { draftField, forgetDrafts } from "../base/drafts.js";
import { oneFieldForm, qrCode } from "../frame/parts.js";

/**
 * @param {HTMLElement} root
 * @param {import("host/house/page/screens/links").LinkShown} shown
 */
export function draw(root, shown) {
  const { text, code, note, pasting } = shown;
  redraw(root, shown, () => [
    html(
      "div",
      { class: "notice board" },
      html("p", {}, text),
      code && qrCode(code),
      html("p", { class: "faint" }, note),
    ),
    pasting && pastingForm(pasting),
  ]);
}

/** @param {import("host/house/page/screens/links").Pasting} pasting */
function pastingForm({ label, button, refusal }) {
  const attributes = { id: "pasted-link", name: "link", autocomplete: "off", autocapitalize: "none", required: true };
  const input = draftField("move", attributes);
  const key = () => /#key=\w+/i.exec(input.value)?.[0] ?? "";
  const check = () => input.setCustomValidity(key() || !input.value ? "" : refusal);
  check();
  input.addEventListener("input", check);
  return oneFieldForm({ label, input, action: "move-here", submit: button }, () => {
    forgetDrafts("move");
    location.hash = key();
  });
}
