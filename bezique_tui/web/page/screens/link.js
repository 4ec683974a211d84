/** A link for another phone's camera. */

import { html, redraw } from "../base/dom.js";
import { draftField, forgetDrafts } from "../base/drafts.js";
import { qrCode } from "../frame/parts.js";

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
  const form = html(
    "form",
    { class: "field board" },
    html("label", { for: "pasted-link", class: "whole" }, label),
    html("div", { class: "say whole" }, input, html("button", { class: "plain", "data-action": "move-here" }, button)),
  );
  const key = () => /#key=\w+/i.exec(input.value)?.[0] ?? "";
  const check = () => input.setCustomValidity(key() || !input.value ? "" : refusal);
  check();
  input.addEventListener("input", check);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    forgetDrafts("move");
    location.hash = key();
  });
  return form;
}
