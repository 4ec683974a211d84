/** My matches: the lists of tallies and matches, one tally, and one score sheet. */

import { announce } from "../base/announcer.js";
import { button, focusOn, html, redraw } from "../base/dom.js";
import { joined } from "../base/text.js";
import { dock, list, picture, row } from "../frame/parts.js";
import { scoreSheet } from "../panels/sheet.js";
import { tallySheet } from "../panels/tally.js";
import { periodButtons } from "./periods.js";

/** @import {MatchLine, MatchLines, TallyLine} from "host/presenter/history/shown" */
/** @import {MyMatches, MySheet, MyTally} from "host/house/page/screens/matches" */
/** @import {Way} from "host/house/page/screens/home" */
/** @import {Tab} from "../frame/frame.js" */

export const styles = ["periods.css", "matches.css"];

/** @type {Record<string, string>} by the first word of a place */
const PICTURES = { review: "book", pad: "pencil", tally: "people", standings: "people" };

/** Whether the next drawing answers a tap on this screen, so that what it changed must be brought into view. */
let asked = false;

/**
 * @param {HTMLElement} root
 * @param {MyMatches | MyTally | MySheet} shown
 * @param {Tab} tab
 */
export function draw(root, shown, tab) {
  const sameKind = root.dataset.kind === shown.type;
  root.dataset.kind = shown.type;
  if (!redraw(root, shown, () => parts(shown, tab))) return;
  if (asked && sameKind) bringIntoView(root, shown);
  asked = false;
}

/**
 * @param {MyMatches | MyTally | MySheet} shown
 * @param {Tab} tab
 */
function parts(shown, tab) {
  if (shown.type === "sheet") return sheet(shown, tab);
  const periods = periodButtons(shown.periods, tab);
  if (shown.type === "tally") {
    /** @param {import("host/reports/tally").FeatLine} feat */
    const open = ({ kind, match, seat }) => tab.go(`sheet/${match}${kind === "deal" ? `/best-${seat}` : ""}`);
    return [periods, paper(tallySheet(shown.tally, open)), matchList(shown.matches, tab)];
  }
  const period = shown.period === "all" ? "" : `/${shown.period}`;
  const tallies = shown.tallies.map((line) => resultRow("tally", line, period, tab));
  const ways = list(
    "",
    shown.ways.map((way) => wayRow(way, tab)),
  );
  ways?.classList.add("across");
  return [
    periods,
    ways,
    shown.nothing.length
      ? html("div", { class: "notice board" }, picture("sheet"), html("p", {}, shown.nothing))
      : null,
    list(shown.tallies_heading, shown.all_tallies ? [...tallies, wayRow(shown.all_tallies, tab)] : tallies),
    shown.matches && matchList(shown.matches, tab),
  ];
}

/**
 * @param {HTMLElement} root
 * @param {MyMatches | MyTally | MySheet} shown
 */
function bringIntoView(root, shown) {
  if (shown.type !== "sheet") {
    const heading = root.querySelector(".match-list h2");
    heading?.scrollIntoView();
    focusOn(heading);
  } else if (shown.chosen) {
    const { title, own, other } = shown.chosen;
    root.querySelector(".accounts")?.scrollIntoView({ block: "nearest" });
    const scores = [own, other].map(({ name, deal }) => joined([name, String(deal.points)], " "));
    announce(joined([title, ...scores], ", "));
  }
}

/**
 * @param {Tab} tab
 * @param {object} choice
 */
function ask(tab, choice) {
  asked = true;
  tab.choose(choice);
}

/** @param {import("../base/dom.js").Child[]} children */
function paper(children) {
  return html("div", { class: "paper" }, ...children);
}

/**
 * @param {MySheet} shown
 * @param {Tab} tab
 */
function sheet({ sheet, chosen, legend, ways, review }, tab) {
  const note = legend.length ? html("p", { class: "terms legend" }, legend) : null;
  return [
    paper(scoreSheet(sheet, chosen, (index) => ask(tab, { type: "deal", index }), note)),
    list(
      "",
      ways.map((way) => wayRow(way, tab)),
    ),
    review && dock(button({ class: "gold", "data-action": "review" }, () => tab.go(review.place), review.title)),
  ];
}

/**
 * @param {Way} way
 * @param {Tab} tab
 */
function wayRow(way, tab) {
  const [name] = way.place.split("/");
  return row(`open-${name}`, { ...way, picture: PICTURES[name] }, () => tab.go(way.place));
}

/**
 * The outcome is said in words, and its colour only repeats them.
 * @param {"sheet" | "tally"} place
 * @param {MatchLine | TallyLine} line
 * @param {string} period what ends the place, if anything
 * @param {Tab} tab
 */
function resultRow(place, { match, opponent, figures, winner, outcome, facts }, period, tab) {
  const result = html("span", { class: "figures" }, figures.join("–"));
  const said = html("small", {}, html("em", {}, outcome), " · ", facts);
  const words = html("span", { class: "words" }, html("b", {}, opponent), said);
  const attributes = { "data-action": place, "data-match": match, "data-winner": winner };
  return button(attributes, () => tab.go(`${place}/${match}${period}`), words, result, picture("forward"));
}

/**
 * @param {MatchLines} matches
 * @param {Tab} tab
 */
function matchList({ heading, lines, part, newer, older }, tab) {
  const section = list(
    heading,
    lines.map((line) => resultRow("sheet", line, "", tab)),
  );
  /** @type {(name: string, label: typeof newer, to: number) => HTMLElement | null} */
  const turn = (name, label, to) =>
    label.length
      ? button({ class: "plain", "data-action": name }, () => ask(tab, { type: "turn", part: to }), label)
      : null;
  section?.classList.add("match-list");
  section?.querySelector("h2")?.setAttribute("tabindex", "-1");
  section?.append(html("div", { class: "turning" }, turn("newer", newer, part - 1), turn("older", older, part + 1)));
  return section;
}
