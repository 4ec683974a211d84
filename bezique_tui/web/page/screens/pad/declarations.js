/** Under each player's total: a button for every declaration, or for a follower a list of those made in this deal. */

import { button, html, redraw, setAttributes } from "../../base/dom.js";
import { joined } from "../../base/text.js";

/** @import {PadRow, PadShown} from "host/presenter/pad/shown" */
/** @import {Choice} from "../pad.js" */

const SEATS = [0, 1];

export class Declarations {
  /** @param {(choice: Choice) => void} choose */
  constructor(choose) {
    this.choose = choose;
    this.element = html("div", { class: "pad-declarations" });
    /** @type {Map<string, Choice>} what each button writes, by its `data-action` */
    this.writes = new Map();
  }

  /**
   * The buttons stay the same elements from entry to entry, since one may be under a thumb.
   * @param {PadShown} pad
   * @param {boolean} writing
   * @param {Choice[]} pending
   */
  draw(pad, writing, pending) {
    this.element.hidden = pad.over;
    if (!writing) {
      redraw(this.element, pad.rows, () => SEATS.map((seat) => made(pad, seat)));
      return;
    }
    const layout = [pad.sides.map(({ name }) => name), pad.rows.map(({ kind }) => kind)];
    redraw(this.element, layout, () =>
      SEATS.map((seat) =>
        html(
          "div",
          { role: "group", "aria-label": pad.sides[seat].name },
          ...pad.rows.map((row) => this.key(row, seat)),
        ),
      ),
    );
    for (const seat of SEATS) {
      for (const row of pad.rows) this.count(pad, row, seat, pending);
    }
  }

  /**
   * @param {PadRow} row
   * @param {number} seat
   */
  key({ kind, label, points }, seat) {
    const action = `declare-${seat}-${kind}`;
    const write = () => {
      const choice = this.writes.get(action);
      if (choice) this.choose(choice);
    };
    return button({ "data-action": action }, write, html("span", {}, label), html("b", {}, String(points)));
  }

  /**
   * An entry that is on its way counts too, so that another of the same is not taken for it sent twice.
   * @param {PadShown} pad
   * @param {PadRow} row
   * @param {number} seat
   * @param {Choice[]} pending
   */
  count({ deal, earlier, sides }, { kind, name, points, times }, seat, pending) {
    const action = `declare-${seat}-${kind}`;
    const same = pending.filter((each) => each.seat === seat && each.kind === kind && each.deal === deal);
    const before = Math.max(times[seat], ...same.map((each) => Number(each.before) + 1));
    this.writes.set(action, { type: "declare", seat, kind, deal, earlier, before });
    const mark = before ? `×${before}` : "";
    setAttributes(/** @type {Element} */ (this.element.querySelector(`[data-action=${action}]`)), {
      "aria-label": joined([name, String(points), sides[seat].name, mark], ", "),
      "data-times": mark || null,
      "data-pending": before > times[seat],
    });
  }
}

/**
 * @param {PadShown} pad
 * @param {number} seat
 */
function made({ rows, sides }, seat) {
  const items = rows
    .filter(({ times }) => times[seat])
    .map(({ name, points, times }) => {
      const label = html("span", {}, name, times[seat] > 1 ? ` ×${times[seat]}` : null);
      return html("li", {}, label, " ", html("b", {}, String(points * times[seat])));
    });
  if (!items.length) return html("section");
  return html("section", {}, html("h3", {}, sides[seat].name), html("ul", { role: "list" }, ...items));
}
