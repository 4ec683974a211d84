/** What a player must know before playing, such as that nothing is saved. It is on the first form and the home screen. */

import { html } from "../base/dom.js";
import { word } from "../base/words.js";

let current = "";

/** @param {string} key of the page's words, or empty */
export function setWarning(key) {
  current = key;
  showWarning();
}

export function warningElement() {
  return html("p", { class: "warning", role: "status", hidden: true });
}

/** Fills in every such element, in the language of the moment. */
export function showWarning() {
  for (const element of document.querySelectorAll(".warning")) {
    const text = current && word(current);
    if (element.textContent !== text) element.textContent = text;
    element.toggleAttribute("hidden", !current);
  }
}
