/** What covers the page while the house is not running: the download, the start, or why it has stopped. */

import { button, focusOn, html } from "../page/base/dom.js";
import { word } from "../page/base/words.js";

const curtain = /** @type {HTMLDialogElement} */ (html("dialog", { id: "curtain", class: "board notice" }));
curtain.addEventListener("cancel", (event) => event.preventDefault());

/** @param {import("../page/base/dom.js").Child[]} parts */
function show(...parts) {
  const heading = html("h2", { id: "curtain-title", tabindex: -1 }, "Bezique");
  curtain.setAttribute("aria-labelledby", heading.id);
  curtain.replaceChildren(html("div", {}, heading, ...parts));
  if (curtain.open) return;
  document.body.append(curtain);
  curtain.showModal();
  focusOn(heading);
}

/**
 * @param {string} key of the page's words
 * @param {number} [percent]
 */
export function showProgress(key, percent) {
  const text = word(key, { percent: percent ?? 0 });
  show(html("p", {}, text), html("progress", { max: 100, value: percent ?? null, "aria-label": text }));
}

/**
 * @param {string} text
 * @param {Record<string, () => void>} answers by the key of each one's label, which is also its `data-action`
 */
export function showStop(text, answers) {
  const buttons = Object.entries(answers).map(([key, action], position) =>
    button({ class: position ? "plain" : "gold", "data-action": key }, action, word(key)),
  );
  show(html("p", { role: "alert" }, text), ...buttons);
}

export function closeCurtain() {
  curtain.close();
  curtain.remove();
}
