/** The row of periods above a list, a tally or the standings. Its looks are in periods.css. */

import { button, html } from "../base/dom.js";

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
  return html("div", { class: "periods switch board", role: "group" }, ...buttons);
}
