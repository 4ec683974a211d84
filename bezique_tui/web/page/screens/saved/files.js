/** Files to and from the player's own folders. Between the page and the house they are Base64. */

import { html } from "../../base/dom.js";

/** Milliseconds for which the browser may go on reading a file that it has been given. */
const SAVING_TIME = 60_000;

/** @param {File} file */
export function saveFile(file) {
  const href = URL.createObjectURL(file);
  html("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_TIME);
}

/**
 * @param {string} name
 * @param {string} base64
 */
export function fileFrom(name, base64) {
  const text = atob(base64);
  const data = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  return new File([data], name, { type: "application/octet-stream" });
}

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function base64Of(file) {
  const reader = new FileReader();
  reader.readAsDataURL(file);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
  });
}
