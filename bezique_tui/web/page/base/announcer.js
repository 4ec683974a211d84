/** What a screen reader is told without being asked, and what lies above everything else. */

import { byId, html } from "./dom.js";
import { spoken } from "./text.js";

const KEPT = 12;
/** Milliseconds. What is written while the overlay moves to a dialog is not read. */
const DELAY = 100;

/** @param {import("host/house/page/sentences").Text} text */
export function announce(text) {
  const line = spoken(text).trim();
  if (!line) return;
  setTimeout(() => {
    const announcer = byId("announcer");
    announcer.append(html("p", {}, line));
    if (announcer.children.length > KEPT) announcer.firstElementChild?.remove();
  }, DELAY);
}

/**
 * Open or close a dialog. All outside an open one is inert and silent, so the overlay moves into the topmost.
 * @param {HTMLDialogElement} dialog
 * @param {boolean} open
 */
export function setOpen(dialog, open) {
  if (open && !dialog.open) dialog.showModal();
  if (!open && dialog.open) dialog.close();
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (overlay.parentElement !== top) top.append(overlay);
}

const overlay = byId("overlay");

/**
 * The element of a dialog that is redrawn; the overlay may lie beside it.
 * @param {HTMLDialogElement} dialog
 */
export function contentOf(dialog) {
  return dialog.querySelector(".content") ?? dialog.insertBefore(html("div", { class: "content" }), dialog.firstChild);
}
