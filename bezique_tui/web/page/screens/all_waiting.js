/** Every table that waits. */

import { html, redraw } from "../base/dom.js";
import { list } from "../frame/parts.js";
import { offeredRows } from "./waiting.js";

/**
 * @param {HTMLElement} root
 * @param {import("host/house/page/screens/waiting").AllWaiting} shown
 * @param {import("../frame/frame.js").Tab} tab
 */
export function draw(root, shown, tab) {
  redraw(root, shown, () => [
    list("", offeredRows(shown.tables, tab)) ?? html("p", { class: "notice board" }, shown.none),
  ]);
}
