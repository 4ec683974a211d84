/** The pad for real cards: the two totals, a button for each declaration, and the sheet. A follower has no buttons. */

import { announce } from "../base/announcer.js";
import { button, focusOn, html, redraw, setAttributes } from "../base/dom.js";
import { forgetDrafts } from "../base/drafts.js";
import { newSecret } from "../base/storage.js";
import { joined, spoken } from "../base/text.js";
import { scoreSheet } from "../panels/sheet.js";
import { Declarations } from "./pad/declarations.js";
import { Questions } from "./pad/questions.js";

/** @import {PadPage} from "host/house/screens/pad" */
/** @import {PadShown, PadSide} from "host/presenter/pad/shown" */
/** @import {Tab} from "../frame/frame.js" */
/** @typedef {{type: string} & Record<string, unknown>} Choice */

export const styles = ["pad.css"];

/** @type {WeakMap<HTMLElement, Pad>} */
const pads = new WeakMap();

/**
 * @param {HTMLElement} root
 * @param {PadPage} page
 * @param {Tab} tab
 */
export function draw(root, page, tab) {
  const pad = pads.get(root) ?? new Pad(root, page, tab);
  pads.set(root, pad);
  pad.show(page);
}

class Pad {
  /**
   * @param {HTMLElement} root
   * @param {PadPage} page
   * @param {Tab} tab
   */
  constructor(root, page, tab) {
    forgetDrafts("new-pad");
    this.root = root;
    this.page = page;
    this.tab = tab;
    /** @type {Choice[]} made, and not yet seen on the pad */
    this.pending = tab.unsent();
    this.facts = html("p", { class: "pad-facts" });
    this.totals = html("div", { class: "pad-totals" });
    this.news = html("p", { class: "pad-news" });
    this.declarations = new Declarations((choice) => this.choose(choice));
    this.sheet = html("section", { class: "paper" });
    this.dock = html("div", { class: "dock" });
    this.questions = new Questions((choice) => this.choose(choice));
    const head = html("div", { class: "pad-head" }, this.totals, this.news);
    const writing = html("div", { class: "pad-writing" }, this.facts, head, this.declarations.element, this.dock);
    root.append(writing, this.sheet, this.questions.dialog);
  }

  /** @param {Choice} choice */
  choose(choice) {
    this.tab.choose(choice);
    this.pending.push(choice);
    this.draw();
  }

  /** @param {PadPage} page */
  show(page) {
    const before = this.page;
    if (page !== before) this.pending = this.tab.unsent();
    this.page = page;
    this.resumeQuestion(before);
    this.draw();
    if (page.pad.deal !== before.pad.deal || page.pad.over !== before.pad.over) this.root.scrollIntoView();
    const refusedAnew = page.pad.refused && page.choices !== before.choices;
    if (refusedAnew) announce(page.pad.news);
    else if (page.pad.state !== before.pad.state)
      announce(joined([page.pad.news, page.pad.status, standing(page.pad)], " "));
    if (spoken(page.words.not_saved) !== spoken(before.words.not_saved)) announce(page.words.not_saved);
  }

  /**
   * A house that has been restarted knows of no question, and the player may be half-way through answering one.
   * @param {PadPage} before
   */
  resumeQuestion({ pad: { question, state } }) {
    const { pad, choices, writing } = this.page;
    if (!question || !writing || choices || pad.question || pad.state !== state || this.pending.length) return;
    this.page = { ...this.page, pad: { ...pad, question } };
    this.tab.choose({ type: "resume", trail: question.trail });
  }

  draw() {
    const { pad, writing, summary, words } = this.page;
    const digits = Math.max(3, ...pad.sides.map(({ big }) => String(big).length));
    setAttributes(this.root, { "data-writing": writing && !pad.over, "data-digits": digits });
    redraw(this.facts, pad.facts, () => [joined(pad.facts, " · ")]);
    redraw(this.totals, pad.sides, () => pad.sides.map(total));
    const alarm = pad.refused ? pad.news : words.not_saved;
    const told = pad.over
      ? pad.status
      : joined(pad.news.length ? [pad.news, pad.status] : [pad.status, words.how], " ");
    redraw(this.news, [alarm, told], () => [
      html("span", { class: alarm.length ? "alarm" : null }, alarm.length ? alarm : told),
    ]);
    this.declarations.draw(pad, writing, this.pending);
    this.drawDock();
    this.sheet.hidden = !pad.sheet.deals.length;
    redraw(this.sheet, [pad.sheet, summary], () =>
      scoreSheet(pad.sheet, summary, (index) => this.choose({ type: "show_deal", index })),
    );
    const wasOpen = this.questions.dialog.open;
    this.questions.draw(this.page, this.pending);
    const focusIsLost =
      !this.root.contains(document.activeElement) || this.questions.dialog.contains(document.activeElement);
    if (wasOpen && !this.questions.dialog.open && focusIsLost) focusOn(this.dock.querySelector(".gold"));
  }

  /** An undo names what it takes back, so it waits until every entry has been seen on the pad. */
  drawDock() {
    const { pad, writing, words } = this.page;
    this.dock.hidden = !writing;
    redraw(this.dock, [pad.over, pad.copying, pad.over && pad.state], () => {
      const nonce = newSecret();
      const undo = () => this.undoWaits || this.choose({ type: "undo", state: this.page.pad.state });
      const again = () => this.choose({ type: "again", nonce });
      const endDeal = () => this.choose({ type: "ask", topic: pad.copying ? "totals" : "count" });
      const more = { class: "plain more", "data-action": "more", "aria-label": words.more, "aria-haspopup": "dialog" };
      return [
        button({ class: "plain", "data-action": "undo" }, undo, words.undo),
        button(
          { class: "plain", "data-action": "correct" },
          () => this.choose({ type: "ask", topic: "correct" }),
          words.correct,
        ),
        pad.over
          ? button({ class: "gold", "data-action": "again" }, again, words.again)
          : button({ class: "gold", "data-action": "end-deal" }, endDeal, words.end_deal),
        pad.over ? null : button(more, () => this.questions.openMenu(), "•••"),
      ];
    });
    const undo = this.dock.querySelector("[data-action=undo]");
    // Unlike `disabled`, this keeps the focus. With the state in `data-tap`, a double tap takes back only one entry.
    if (undo) setAttributes(undo, { "aria-disabled": String(this.undoWaits), "data-tap": pad.state });
  }

  get undoWaits() {
    return !this.page.pad.can_undo || this.pending.some(({ type }) => ["declare", "undo", "answer"].includes(type));
  }
}

/** @param {PadSide} side */
function total({ title, big, facts }) {
  const small = html("p", {}, ...facts.map((fact) => html("span", {}, fact, " ")));
  return html("section", {}, html("h2", {}, title), html("p", { class: "big" }, String(big)), small);
}

/** @param {PadShown} pad */
function standing({ sides, over }) {
  const figures = sides.map(({ name, big }) => joined([name, String(big)], " "));
  return over ? "" : joined(figures, ", ");
}
