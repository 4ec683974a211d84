/** What has been typed in a form and not yet accepted. It outlasts a redraw of the form, and a reload of the tab. */

import { remember, remembered } from "../link/tab_storage.js";
import { html } from "./dom.js";

/**
 * A field that shows its draft if it has one, and else the `value` among the attributes.
 * @param {string} form
 * @param {import("./dom.js").Attributes & {name: string}} attributes
 */
export function draftField(form, attributes) {
  const input = html("input", { "data-action": `type-${attributes.name}`, ...attributes });
  input.value = remembered(`draft ${form}`)?.[input.name] ?? input.value;
  input.addEventListener("input", () => {
    remember(`draft ${form}`, { ...remembered(`draft ${form}`), [input.name]: input.value });
  });
  return input;
}

/**
 * Set a field as if that had been typed in it.
 * @param {HTMLInputElement} input
 * @param {string} text
 */
export function typeIn(input, text) {
  input.value = text;
  input.dispatchEvent(new Event("input"));
}

/** @param {string} form */
export function forgetDrafts(form) {
  remember(`draft ${form}`, null);
}
