/** Waiting at one's own table, and the rows for other tables that wait. */

import { button, html, redraw } from "../base/dom.js";
import { dock, list, qrCode, row } from "../frame/parts.js";

/** @import {Offered} from "host/house/page/screens/waiting" */
/** @import {Tab} from "../frame/frame.js" */

/**
 * @param {HTMLElement} root
 * @param {import("host/house/page/screens/waiting").Waiting} shown
 * @param {Tab} tab
 */
export function draw(root, shown, tab) {
  redraw(root, shown, () => [
    list(shown.others_heading, offeredRows(shown.others, tab)),
    html(
      "div",
      { class: "notice board" },
      html("h2", {}, shown.status),
      html("p", { class: "faint" }, shown.terms),
      html("p", {}, shown.text),
      qrCode(shown.code),
    ),
    dock(button({ class: "plain", "data-action": "close-table" }, () => tab.choose({ type: "close" }), shown.close)),
  ]);
}

/**
 * @param {Offered[]} tables
 * @param {Tab} tab
 */
export function offeredRows(tables, tab) {
  return tables.map(({ match, title, terms, away }) => {
    const offer = row("join", { title, note: terms, picture: "people" }, () => tab.choose({ type: "join", match }));
    if (away.length) offer.querySelector(".words")?.append(html("small", {}, html("i", {}, away)));
    return offer;
  });
}
