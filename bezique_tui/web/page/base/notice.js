/** A short message above everything else, with its answers. */

import { contentOf, setOpen } from "./announcer.js";
import { button, dialogById, focusOn, html } from "./dom.js";

const dialog = dialogById("notice");
/** @type {(() => void) | null} */
let onEscape = null;

dialog.addEventListener("close", () => {
  if (dialog.open) return;
  const action = onEscape;
  closeNotice();
  action?.();
});

/**
 * @param {string} title
 * @param {import("host/house/page/sentences").Text} text
 * @param {[string, string, () => void][]} answers each one's label, name and action. Escape gives the first.
 */
export function showNotice(title, text, answers) {
  const buttons = answers.map(([label, name, action], position) => {
    const answer = () => {
      closeNotice();
      action();
    };
    return button({ class: position ? "plain" : "gold", "data-action": name }, answer, label);
  });
  const heading = html("h2", { id: "notice-title" }, title);
  contentOf(dialog).replaceChildren(heading, html("p", {}, text), html("div", { class: "answers" }, ...buttons));
  onEscape = answers[0][2];
  setOpen(dialog, true);
  focusOn(buttons[0]);
}

export function closeNotice() {
  onEscape = null;
  setOpen(dialog, false);
}
