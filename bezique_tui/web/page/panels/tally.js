/** Two players' matches against each other, on paper. */

import { button, html } from "../base/dom.js";
import { leadChart } from "./charts.js";
import { figures } from "./sheet.js";

/** @import {FeatLine, TallySheet} from "host/reports/tally" */

/**
 * @param {FeatLine} feat
 * @param {TallySheet} tally
 * @param {(feat: FeatLine) => void} [open]
 */
function featRow(feat, tally, open) {
  const when = html("small", {}, tally.names[feat.side], " · ", html(open ? "u" : "span", {}, feat.day));
  const parts = [html("span", {}, feat.label, when), html("b", { "data-side": feat.side }, String(feat.points))];
  const attributes = { class: "entry feat", "data-action": `best-${feat.kind}-${feat.side}` };
  return open ? button(attributes, () => open(feat), ...parts) : html("p", { class: "entry" }, ...parts);
}

/**
 * @param {TallySheet} tally
 * @param {(feat: FeatLine) => void} [open] where a best deal or a largest win can lead to its sheet
 */
export function tallySheet(tally, open) {
  return [
    tally.title ? html("h3", {}, tally.title) : null,
    ...tally.notes.map((note) => html("p", { class: "terms" }, note)),
    tally.figures.length ? figures(tally.names, tally.figures) : null,
    ...tally.feats.map((feat) => featRow(feat, tally, open)),
    tally.chart && leadChart(tally.chart),
    tally.declarations.length ? figures(tally.names, tally.declarations) : null,
  ];
}
