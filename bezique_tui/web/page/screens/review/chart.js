/** The expected lead through a deal with the errors marked, and what each player's errors cost. */

import { html, svg } from "../../base/dom.js";
import { progressBar } from "./overview.js";

/** @import {DealChart} from "host/presenter/review/shown" */

const WIDTH = 300;
const HEIGHT = 96;
const MARGIN = 10;
/** A deal that stays closer than this is not blown up to fill the chart. */
const LEAST_SPAN = 60;

/**
 * @param {DealChart} chart
 * @param {(index: number) => void} goTo
 */
export function dealChart(chart, goTo) {
  const heads = chart.names.map((name) => html("th", { scope: "col" }, name));
  /** @type {(label: DealChart["title"], ...cells: HTMLElement[]) => HTMLElement} */
  const line = (label, ...cells) => html("tr", {}, html("th", { scope: "row" }, label), ...cells);
  const figures = chart.figures.map(({ label, own, other }) =>
    line(label, html("td", {}, String(own)), html("td", {}, String(other))),
  );
  const shares = chart.shares.map(({ label, lead }) =>
    line(label, html("td", { class: lead < 0 ? "bad" : "good" }, signed(lead)), html("td")),
  );
  return [
    html("h2", {}, chart.title),
    chart.points.length ? leadLine(chart, goTo) : null,
    chart.analysing && progressBar(chart.analysing),
    html(
      "table",
      {},
      html("thead", {}, html("tr", {}, html("td"), ...heads)),
      html("tbody", {}, ...figures, ...shares),
    ),
  ];
}

/** @param {number} lead */
function signed(lead) {
  return lead < 0 ? `−${-lead}` : `+${lead}`;
}

/**
 * A tap goes to the nearest move. A screen reader has the buttons for that, and is told the lead at the move shown.
 * @param {DealChart} chart
 * @param {(index: number) => void} goTo
 */
function leadLine({ points, cursor }, goTo) {
  const leads = points.map(({ lead }) => lead);
  const low = Math.min(0, ...leads);
  const high = Math.max(low + LEAST_SPAN, 0, ...leads);
  const stride = (WIDTH - 2 * MARGIN) / Math.max(1, points.length - 1);
  const x = (/** @type {number} */ at) => MARGIN + at * stride;
  const y = (/** @type {number} */ lead) => MARGIN + ((high - lead) * (HEIGHT - 2 * MARGIN)) / (high - low);
  const path = leads.map((lead, at) => `${x(at)} ${y(lead)}`).join("L");
  const errors = points.flatMap(({ lead, sign }, at) => {
    if (!sign) return [];
    const small = sign === "·";
    const mark = [svg("circle", { r: small ? 2.5 : 6 }), small ? "" : svg("text", { y: 3.3 }, sign)];
    return svg("g", { class: "error", transform: `translate(${x(at)} ${y(lead)})` }, ...mark);
  });
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": true, "data-tap": "chart" },
    svg("path", { class: "area", d: `M${x(0)} ${y(0)}L${path}V${y(0)}Z` }),
    svg("path", { class: "zero", d: `M0 ${y(0)}H${WIDTH}` }),
    svg("path", { class: "cursor", d: `M${x(cursor)} 0V${HEIGHT}` }),
    svg("path", { class: "lead", d: `M${path}` }),
    ...errors,
  );
  picture.addEventListener("click", ({ clientX }) => {
    const { left, width } = picture.getBoundingClientRect();
    const at = Math.round((((clientX - left) * WIDTH) / width - MARGIN) / stride);
    goTo(points[Math.max(0, Math.min(points.length - 1, at))].index);
  });
  return html("figure", {}, html("figcaption", {}, signed(leads[cursor])), picture);
}
