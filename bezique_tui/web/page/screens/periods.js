/** The row of periods above a list, a tally or the standings. Its looks are in periods.css. */

import { button, html } from "../base/dom.js";

const MOST_IN_A_ROW = 4;

/**
 * @param {import("host/presenter/history/shown").PeriodChoice[]} periods
 * @param {import("../frame/frame.js").Tab} tab
 */
export function periodButtons(periods, tab) {
  if (!periods.length) return null;
  const buttons = periods.map(({ key, name, chosen }) => {
    const attributes = { "data-action": `period-${key}`, "aria-pressed": String(chosen) };
    return button(attributes, () => tab.choose({ type: "period", key }), name);
  });
  // They wrap in even runs, so that none is left alone on a line.
  const count = Math.ceil(buttons.length / MOST_IN_A_ROW);
  const start = (/** @type {number} */ run) => Math.ceil((run * buttons.length) / count);
  const runs = Array.from({ length: count }, (_run, at) => html("div", {}, ...buttons.slice(start(at), start(at + 1))));
  return html("div", { class: "periods switch board", role: "group" }, ...runs);
}
