/** The pad for real cards: the two totals, a button for each declaration, and the sheet. A follower has no buttons. */

import { announce } from "../base/announcer.js";
import { button, focusOn, html, redraw, setAttributes } from "../base/dom.js";
import { forgetDrafts } from "../base/drafts.js";
import { newSecret } from "../base/storage.js";
import { joined, spoken } from "../base/text.js";
import { scoreSheet } from "../panels/sheet.js";
import { Declarations } from "./pad/declarations.js";
import { halfAnswered, Questions } from "./pad/questions.js";

/** @import {PadPage} from "host/house/page/screens/pad" */
/** @import {PadShown, PadSide} from "host/presenter/pad/shown" */
/** @import {Tab} from "../frame/frame.js" */
/** @typedef {{type: string} & Record<string, unknown>} Choice */

export const styles = ["pad.css"];

/** The topics of the questions that end a deal. */
const ENDINGS = ["count", "totals", "running", "end"];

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
    /** The players have ended the deal while the link was down, so what they declare now belongs to the next. */
    this.endWasRefused = false;
    /** A declaration has just been refused here, because the end of the deal has not come through. */
    this.heldBack = false;
    this.facts = html("p", { class: "pad-facts" });
    this.totals = html("div", { class: "pad-totals" });
    this.news = html("p", { class: "pad-news" });
    this.declarations = new Declarations((choice) => this.declare(choice));
    this.sheet = html("section", { class: "paper" });
    this.undoes = html("p", { id: "pad-undoes", class: "pad-undoes" });
    this.buttons = html("div", { class: "pad-buttons" });
    this.dock = html("div", { class: "dock" }, this.undoes, this.buttons);
    this.questions = new Questions((choice) => this.choose(choice));
    const head = html("div", { class: "pad-head" }, this.totals, this.news);
    const writing = html("div", { class: "pad-writing" }, this.facts, head, this.declarations.element, this.dock);
    root.append(writing, this.sheet, this.questions.dialog);
    const trail = halfAnswered()?.trail;
    if (trail?.[0] === page.pad.state) tab.chooseOrWait({ type: "resume", trail });
  }

  /** @param {Choice} choice */
  choose(choice) {
    const sent = mayWait(choice) ? this.tab.chooseOrWait(choice) : this.tab.choose(choice);
    if (sent) this.pending.push(choice);
    else if (endsDeal(choice)) this.endWasRefused = true;
    this.draw();
  }

  /**
   * A declaration that is made after the deal was ended, but before the house knows, would land in the old deal.
   * @param {Choice} choice
   */
  declare(choice) {
    if (this.tab.online()) this.endWasRefused = false;
    this.heldBack = this.endWasRefused || this.pending.some(endsDeal);
    if (!this.heldBack) return this.choose(choice);
    announce(this.page.words.ending);
    this.draw();
  }

  /** @param {PadPage} page */
  show(page) {
    const before = this.page;
    if (page !== before) this.pending = this.tab.unsent();
    if (page.pad.state !== before.pad.state || page.pad.question) this.heldBack = this.endWasRefused = false;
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
    this.tab.chooseOrWait({ type: "resume", trail: question.trail });
  }

  draw() {
    const { pad, writing, summary, words } = this.page;
    const digits = Math.max(3, ...pad.sides.map(({ big }) => String(big).length));
    setAttributes(this.root, { "data-writing": writing && !pad.over, "data-digits": digits });
    redraw(this.facts, pad.facts, () => [joined(pad.facts, " · ")]);
    redraw(this.totals, pad.sides, () => pad.sides.map(total));
    const refusal = this.heldBack ? words.ending : pad.refused && pad.news;
    const alarm = refusal || words.not_saved;
    const told = pad.over
      ? pad.status
      : joined(pad.news.length || pad.reached ? [pad.news, pad.status] : [pad.status, words.how], " ");
    redraw(this.news, [alarm, told, writing, words.redoes, pad.reached], () => [
      html("span", { class: alarm.length ? "alarm" : null }, alarm.length ? alarm : told),
      writing ? this.offer() : null,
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

  /** The button beside the news, for what the news makes likely. */
  offer() {
    const { pad, words } = this.page;
    const redo = () => this.isBehind || this.choose({ type: "redo", state: this.page.pad.state });
    const end = () => this.choose({ type: "ask", topic: "end" });
    if (pad.redo.length)
      return button({ class: "plain", "data-action": "redo", "aria-label": words.redoes }, redo, words.redo);
    return pad.reached ? button({ class: "plain", "data-action": "stop" }, end, words.end_match) : null;
  }

  drawDock() {
    const { pad, writing, words } = this.page;
    this.dock.hidden = !writing;
    redraw(this.undoes, [words.undoes, this.isBehind], () => [this.isBehind ? null : words.undoes]);
    redraw(this.buttons, [pad.over, pad.copying, pad.over && pad.state], () => {
      const nonce = newSecret();
      const undo = () => this.undoWaits || this.choose({ type: "undo", state: this.page.pad.state });
      const again = () => this.choose({ type: "again", nonce });
      const endDeal = () => this.choose({ type: "ask", topic: pad.copying ? "totals" : "count" });
      const more = { class: "plain more", "data-action": "more", "aria-label": words.more, "aria-haspopup": "dialog" };
      return [
        button({ class: "plain", "data-action": "undo", "aria-describedby": "pad-undoes" }, undo, words.undo),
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
    return !this.page.pad.undo.length || this.isBehind;
  }

  /** Undo and Redo name what they change, so they wait until every entry has been seen on the pad. */
  get isBehind() {
    return this.pending.some(({ type }) => ["declare", "undo", "redo", "answer"].includes(type));
  }
}

/**
 * A declaration names its deal, and closing a question needs no answer. All else needs the house's.
 * @param {Choice} choice
 */
function mayWait({ type, to }) {
  return type === "declare" || to === "pad";
}

/** @param {Choice} choice */
function endsDeal({ type, topic, trail }) {
  return ENDINGS.includes(String(type === "answer" && Array.isArray(trail) ? trail[1] : topic));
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
