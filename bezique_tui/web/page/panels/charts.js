/** The charts on paper: the lead over two players' matches, and the two totals over a match's deals. */

import { html, svg } from "../base/dom.js";
import { joined } from "../base/text.js";

/** @import {Text} from "host/house/page/sentences" */

const [WIDTH, HEIGHT] = [200, 60];
const LEVEL_MARK = 3;

/**
 * @param {Text} title
 * @param {Text} spoken what the drawing shows, for those who cannot see it
 * @param {string[]} scale the figures at its top and bottom
 * @param {Element[]} shapes
 * @param {HTMLElement[]} labels to be spread out under it
 */
function chart(title, spoken, scale, shapes, labels) {
  const attributes = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none", role: "img" };
  return html(
    "figure",
    { class: "chart" },
    html("figcaption", {}, title),
    html("div", { class: "scale", "aria-hidden": true }, ...scale.map((figure) => html("span", {}, figure))),
    svg("svg", { ...attributes, "aria-label": spoken }, ...shapes),
    html("div", { class: "labels" }, ...labels),
  );
}

/**
 * Bars above and below a line, and a mark on it where the two are level.
 * @param {import("host/reports/tally").LeadChart} lead
 */
export function leadChart({ title, leads, dates }) {
  const [top, bottom] = [Math.max(0, ...leads), Math.min(0, ...leads)];
  const [unit, step] = [HEIGHT / (top - bottom || 1), WIDTH / leads.length];
  const bars = leads.map((lead, at) => {
    const width = leads.length > 60 ? step : step * 0.8;
    const across = { x: at * step + (step - width) / 2, width };
    if (!lead) return svg("rect", { class: "level", ...across, y: top * unit - LEVEL_MARK / 2, height: LEVEL_MARK });
    const upright = { y: (top - Math.max(0, lead)) * unit, height: Math.abs(lead) * unit };
    return svg("rect", { class: lead < 0 ? "second" : "first", ...across, ...upright });
  });
  const shapes = [...bars, svg("path", { d: `M0 ${top * unit}h${WIDTH}` })];
  const labels = dates.map((date) => html("span", {}, date));
  return chart(title, leads.slice(-12).join(", "), [top ? `+${top}` : "0", String(bottom)], shapes, labels);
}

/**
 * A line for each player, the second of them dashed.
 * @param {import("host/reports/sheet").MatchSheet} sheet
 */
export function totalsChart({ chart_title, names, deals }) {
  const top = Math.max(1, ...deals.flatMap((deal) => deal.totals));
  const totals = [0, 1].map((side) => [0, ...deals.map((deal) => deal.totals[side])]);
  const kinds = ["first", "second"];
  const lines = totals.map((series, side) => {
    const points = series.map((total, at) => `${(at * WIDTH) / deals.length},${HEIGHT * (1 - total / top)}`);
    return svg("polyline", { class: kinds[side], points: points.join(" ") });
  });
  const spoken = joined(
    names.map((name, side) => joined([name, totals[side].slice(1).join(", ")], ": ")),
    ". ",
  );
  const labels = names.map((name, side) => html("span", { class: `legend-of ${kinds[side]}` }, name));
  return chart(
    chart_title,
    spoken,
    [String(top), "0"],
    [svg("path", { d: `M0 ${HEIGHT}h${WIDTH}` }), ...lines],
    labels,
  );
}
