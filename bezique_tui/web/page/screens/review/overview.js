/** What a review opens on: how far it has come, the standard of play, and the errors to pick from. */

import { announce } from "../../base/announcer.js";
import { button, html, redraw } from "../../base/dom.js";
import { list, row } from "../../frame/parts.js";

/** @import {Analysing, ListedError} from "host/presenter/review/shown" */
/** @import {OverviewPage} from "host/house/page/screens/review" */
/** @import {Tab} from "../../frame/frame.js" */

/** @param {Analysing} analysing */
export function progressBar({ label, percent }) {
  const bar = html("progress", { max: 100, value: percent, "aria-label": label });
  return html("p", { class: "analysing" }, html("span", { "aria-hidden": true }, label, ` ${percent}%`), bar);
}

/**
 * The parts are drawn one by one, so that the analysis does not take the focus from a list.
 * @param {HTMLElement} root
 * @param {OverviewPage} shown
 * @param {Tab} tab
 */
export function drawOverview(root, { place, overview, deals, deals_title, other_player }, tab) {
  const fresh = !root.children.length;
  if (fresh) root.append(html("section", { class: "board standard" }), html("div"), html("div"), html("div"));
  const [head, costliest, others, rest] = root.children;
  const { subject, analysing, standard, habit, advice } = overview;
  const changed = redraw(head, [subject, analysing, standard, habit], () => [
    html("h2", {}, subject),
    analysing ? progressBar(analysing) : html("p", { class: "strong" }, standard),
    habit.length ? html("p", {}, habit) : null,
    advice.length ? html("p", { class: "faint" }, advice) : null,
  ]);
  if (changed && !fresh) announce(standard);
  const errorRow = (/** @type {ListedError} */ { deal, index, heading, reason }) =>
    row(`error-${deal}-${index}`, { title: heading, note: reason }, () => tab.go(`${place}/at/${deal}/${index}`));
  [costliest, others].forEach((part, at) => {
    const listed = overview.lists[at];
    redraw(part, listed ?? null, () => [listed ? list(listed.title, listed.errors.map(errorRow)) : null]);
  });
  const dealRows = () =>
    deals.map(({ deal, title, scores }) =>
      row(`deal-${deal}`, { title, figures: scores, picture: "cards" }, () => tab.go(`${place}/at/${deal}/0`)),
    );
  const turn = () => tab.choose({ type: "other_player" });
  redraw(rest, [deals, other_player], () => [
    list(deals_title, dealRows()),
    button({ class: "plain", "data-action": "other-player" }, turn, other_player),
  ]);
}
