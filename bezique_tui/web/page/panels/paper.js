/** What is written on paper: the score sheet, a deal's summary, the tally and the rules. */

import { button, html, svg } from "../base/dom.js";
import { joined } from "../base/text.js";
import { word } from "../base/words.js";

/** @import {Account, Aid, Layout, SheetLine} from "host/presenter/table/shown" */
/** @import {RulesPanel, SheetPanel, TallyPanel} from "host/web/panels" */
/** @import {Summary, SummaryLine} from "host/presenter/table/shown" */

/**
 * @param {Layout} layout
 * @param {number} columns how many each player has
 */
function namesRow({ own, other }, columns = 1) {
  const names = [own, other].map((hand) => html("th", { scope: "col", colspan: columns }, hand.full_name));
  return html("thead", {}, html("tr", {}, html("td"), ...names));
}

/**
 * @param {SheetLine} line
 * @param {number} columns
 */
function figureRow(line, columns = 1) {
  const figures = [line.own, line.other].map((figure) => html("td", { colspan: columns }, String(figure)));
  const attributes = { class: line.ink || null, "data-ruled": line.ruled };
  return html("tr", attributes, html("th", { scope: "row" }, line.label), ...figures);
}

/**
 * @param {Layout} layout
 * @param {SheetLine[]} lines
 */
export function figures(layout, lines) {
  return html("table", { class: "pad" }, namesRow(layout), html("tbody", {}, ...lines.map((line) => figureRow(line))));
}

/**
 * A column for each player, and for each deal its points and the running total, with the deal's winner ringed.
 * @param {SheetPanel} sheet
 * @param {Layout} layout
 * @param {SheetLine[]} foot
 * @param {(deal: number) => void} choose
 */
export function scoreSheet(sheet, layout, foot, choose) {
  const rows = sheet.deals.map((deal, at) => {
    const chosen = sheet.chosen?.number === at + 1;
    const attributes = { "data-action": `deal-${at + 1}`, "aria-pressed": String(chosen) };
    const number = button(attributes, () => choose(at), word("deal", { number: at + 1 }));
    const cells = [0, 1].flatMap((side) => [
      html("td", { class: "points" }, html(deal.winner === side ? "mark" : "span", {}, String(deal.points[side]))),
      html("td", {}, String(deal.totals[side])),
    ]);
    return html("tr", { class: "deal", "data-chosen": chosen }, html("th", { scope: "row" }, number), ...cells);
  });
  const body = html("tbody", {}, ...rows, ...foot.map((line) => figureRow(line, 2)));
  return [
    html("p", { class: "terms" }, sheet.terms),
    html("table", { class: "pad wide" }, namesRow(layout, 2), body),
    sheet.result ? html("p", { class: "closing" }, sheet.result) : null,
    ...(sheet.chosen ? [html("h3", {}, sheet.chosen.title), accounts(sheet.chosen), ...conclusions(sheet.chosen)] : []),
  ];
}

/** @param {Account} account */
function accountColumn(account) {
  /** @type {(entry: SummaryLine, kind?: string) => HTMLElement} */
  const line = ({ label, points }, kind = "") =>
    html("p", { class: `entry ${kind}` }, html("span", {}, label), html("b", {}, String(points)));
  return html(
    "section",
    {},
    html("h4", {}, account.name),
    html("div", { class: "melds" }, ...account.melds.map((entry) => line(entry))),
    ...account.tricks.map((entry) => line(entry)),
    line(account.deal, "sum"),
    line(account.total, "total"),
  );
}

/** @param {Summary} summary */
export function accounts(summary) {
  return html("div", { class: "accounts" }, accountColumn(summary.own), accountColumn(summary.other));
}

/**
 * How the settlement arose, and what follows from the deal.
 * @param {Summary} summary
 */
export function conclusions(summary) {
  return [
    summary.settlement.length ? html("p", { class: "settlement" }, joined(summary.settlement, " ")) : null,
    summary.closing ? html("p", { class: "closing" }, summary.closing) : null,
  ];
}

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

/**
 * @param {TallyPanel} tally
 * @param {Layout} layout
 */
export function tallySheet(tally, layout) {
  return [
    html("h3", {}, tally.standing),
    html("p", { class: "terms" }, tally.note),
    tally.figures.length ? figures(layout, tally.figures) : null,
    ...(tally.leads.length > 1 ? [html("h4", {}, word("lead")), leadChart(tally.leads)] : []),
  ];
}

/** @param {RulesPanel} rules */
export function ruleBook(rules) {
  const scores = rules.scores.map(({ name, points, cards }) => {
    const what = html("span", {}, name, html("small", {}, cards));
    return html("p", { class: "entry" }, what, html("b", {}, String(points)));
  });
  const sections = rules.sections.flatMap(({ title, paragraphs }) => [
    html("h3", {}, title),
    ...paragraphs.map((text) => html("p", { class: "prose" }, text)),
  ]);
  return [...scores, ...sections];
}

/** @param {Aid} aid */
export function aidTable(aid) {
  const heading = aid.heading.map((text) => html("th", { scope: "col" }, text));
  const rows = aid.rows.map((row) => html("tr", {}, ...row.map((text) => html("td", {}, text))));
  const head = html("thead", {}, html("tr", {}, ...heading));
  const title = heading.length ? null : html("h3", {}, aid.title);
  return [title, html("table", { class: `aid ${aid.name}` }, head, html("tbody", {}, ...rows))];
}
