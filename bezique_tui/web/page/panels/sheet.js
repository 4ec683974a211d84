/** What is written on paper about a match: its score sheet, and the summary of a deal. */

import { suitSign } from "../base/cards.js";
import { button, html } from "../base/dom.js";
import { joined } from "../base/text.js";
import { totalsChart } from "./charts.js";

/** @import {DealLine, FigureLine, MatchSheet} from "host/reports/sheet" */
/** @import {Account, Summary, SummaryLine} from "host/presenter/table/shown" */
/** @import {Text} from "host/house/page/sentences" */

/** @param {number | null} value null was not written down */
const figure = (value) => String(value ?? "?");

/**
 * @param {Text[]} names
 * @param {number} columns how many each player has
 */
function namesRow(names, columns) {
  return html("tr", {}, html("td"), ...names.map((name) => html("th", { scope: "col", colspan: columns }, name)));
}

/**
 * @param {FigureLine} line
 * @param {number} columns
 */
function figureRow(line, columns) {
  const cells = [line.own, line.other].map((value) => html("td", { colspan: columns }, figure(value)));
  const attributes = { class: line.ink || null, "data-ruled": line.ruled };
  return html("tr", attributes, html("th", { scope: "row" }, line.label), ...cells);
}

/**
 * @param {Text[]} names
 * @param {FigureLine[]} lines
 */
export function figures(names, lines) {
  const rows = lines.map((line) => figureRow(line, 1));
  return html("table", { class: "pad" }, html("thead", {}, namesRow(names, 1)), html("tbody", {}, ...rows));
}

/**
 * @param {DealLine} deal
 * @param {boolean} chosen
 * @param {(index: number) => void} choose
 */
function dealRow(deal, chosen, choose) {
  const attributes = { "data-action": `deal-${deal.number}`, "aria-pressed": String(chosen), "aria-label": deal.label };
  const sign = deal.trump && suitSign(deal.trump);
  const number = button(attributes, () => choose(deal.number - 1), html("u", {}, String(deal.number)), sign);
  const cells = [0, 1].flatMap((side) => [
    html("td", { class: "points" }, html(deal.winner === side ? "mark" : "span", {}, String(deal.points[side]))),
    html("td", {}, String(deal.totals[side])),
  ]);
  return html("tr", { class: "deal", "data-chosen": chosen }, html("th", { scope: "row" }, number), ...cells);
}

/**
 * For each deal its points and the running total, with the deal's winner ringed. The chosen deal follows in full,
 * and last comes the chart.
 * @param {MatchSheet} sheet
 * @param {Summary | null} chosen
 * @param {(index: number) => void} choose is given a deal, from 0
 * @param {Element | null} legend it stands before the chart
 */
export function scoreSheet(sheet, chosen, choose, legend = null) {
  const titles = [...sheet.columns.slice(-2), ...sheet.columns.slice(-2)];
  const titleRow = html(
    "tr",
    { class: "titles" },
    html("td"),
    ...titles.map((text) => html("th", { scope: "col" }, text)),
  );
  const rows = sheet.deals.map((deal) => dealRow(deal, chosen?.number === deal.number, choose));
  const body = html("tbody", {}, ...rows, ...sheet.foot.map((line) => figureRow(line, 2)));
  return [
    html("p", { class: "terms" }, sheet.terms),
    html("table", { class: "pad wide" }, html("thead", {}, namesRow(sheet.names, 2), titleRow), body),
    sheet.over ? html("p", { class: "closing" }, sheet.result) : null,
    ...(chosen ? [html("h3", {}, chosen.title), accounts(chosen), ...conclusions(chosen)] : []),
    legend,
    sheet.chart_title.length ? totalsChart(sheet) : null,
  ];
}

/** @param {Account} account */
function accountColumn(account) {
  /** @type {(entry: SummaryLine, kind?: string) => HTMLElement} */
  const line = ({ label, points }, kind = "") =>
    html("p", { class: `entry ${kind}` }, html("span", {}, label), html("b", {}, figure(points)));
  return html(
    "section",
    {},
    html("h4", {}, account.name),
    html("div", { class: "melds" }, ...account.melds.map((entry) => line(entry))),
    ...account.tricks.map((entry) => line(entry)),
    line(account.deal, "sum"),
    account.settlement && line(account.settlement),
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
