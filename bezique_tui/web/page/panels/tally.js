/** Two players' matches against each other, on paper. */

import { html, svg } from "../base/dom.js";
import { figures } from "./sheet.js";

/**
 * The lead after each match, as bars above and below a line.
 * @param {number[]} leads
 */
function leadChart(leads) {
  const scale = 20 / Math.max(1, ...leads.map(Math.abs));
  const step = Math.min(12, 200 / leads.length);
  const bars = leads.map((lead, at) => {
    const place = { x: at * step, y: Math.min(0, -lead * scale), width: step * 0.7, height: Math.abs(lead) * scale };
    return svg("rect", { class: lead < 0 ? "behind" : null, ...place });
  });
  const attributes = { class: "chart", viewBox: "0 -22 200 44", role: "img", "aria-label": leads.join(", ") };
  return svg("svg", attributes, ...bars, svg("path", { d: "M0 0h200" }));
}

/** @param {import("host/presenter/history/shown").TallySheet} tally */
export function tallySheet(tally) {
  return [
    tally.title ? html("h3", {}, tally.title) : null,
    ...tally.notes.map((note) => html("p", { class: "terms" }, note)),
    tally.figures.length ? figures(tally.names, tally.figures) : null,
    ...(tally.leads.length ? [html("h4", {}, tally.leads_title), leadChart(tally.leads)] : []),
  ];
}
