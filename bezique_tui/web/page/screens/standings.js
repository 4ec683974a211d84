/** The standings: everyone ranked, and who has met whom. */

import { button, html, redraw } from "../base/dom.js";
import { periodButtons } from "./periods.js";

/** @import {StandingsSheet} from "host/reports/standings" */
/** @import {Text} from "host/house/page/sentences" */

export const styles = ["periods.css", "standings.css"];

/**
 * @param {HTMLElement} root
 * @param {import("host/house/page/screens/standings").Standings} shown
 * @param {import("../frame/frame.js").Tab} tab
 */
export function draw(root, { standings }, tab) {
  const { periods, sheets, nothing, bots, bots_label } = standings;
  const scrolled = [...root.querySelectorAll(".sideways")].map((each) => each.scrollLeft);
  redraw(root, standings, () => [
    periodButtons(periods, tab),
    nothing.length ? html("p", { class: "notice board" }, nothing) : null,
    ...sheets.map(paper),
    button({ class: "plain", "data-action": "bots" }, () => tab.choose({ type: "bots", counted: !bots }), bots_label),
  ]);
  root.querySelectorAll(".sideways").forEach((each, at) => {
    each.scrollLeft = scrolled[at] ?? 0;
  });
}

/** @param {StandingsSheet} sheet */
function paper({ game, columns, lines, cross_title, legend }) {
  const crossed = lines.filter((line) => line.meetings.length);
  const ranking = lines.map(({ place, name, figures }) =>
    tableRow([html("span", { class: "place" }, String(place ?? "")), name], figures),
  );
  const meetings = crossed.map(({ name, meetings }) => tableRow([name], meetings));
  return html(
    "div",
    { class: "paper" },
    html("h3", {}, game),
    table("ranking", game, columns, ranking),
    html("h4", {}, cross_title),
    table(
      "cross",
      cross_title,
      crossed.map((line) => line.name),
      meetings,
    ),
    html("p", { class: "terms" }, legend),
  );
}

/**
 * @param {import("../base/dom.js").Child[]} heading
 * @param {Text[]} cells
 */
function tableRow(heading, cells) {
  return html("tr", {}, html("th", { scope: "row" }, ...heading), ...cells.map((cell) => html("td", {}, cell)));
}

/**
 * A table that is wider than the screen scrolls sideways, under its names.
 * @param {string} kind
 * @param {Text} label
 * @param {Text[]} titles
 * @param {HTMLElement[]} rows
 */
function table(kind, label, titles, rows) {
  const cells = titles.map((title) => html("th", { scope: "col" }, html("span", {}, title)));
  const head = html("thead", {}, html("tr", {}, html("td"), ...cells));
  const attributes = { class: "sideways", tabindex: 0, role: "group", "aria-label": label };
  return html("div", attributes, html("table", { class: kind }, head, html("tbody", {}, ...rows)));
}
