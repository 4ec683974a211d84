/** The dialog that holds the menu, or one of its panels: sheet, tally, log, chat, rules and aids. */

import { contentOf, setOpen } from "../base/announcer.js";
import { button, byId, dialogById, focusOn, html, icon, redraw } from "../base/dom.js";
import { closeNotice } from "../base/notice.js";
import { allPreferences } from "../base/preferences.js";
import { paragraph, word } from "../base/words.js";
import { keepHistoryInStep, onBack } from "./back.js";
import { menu, panelsOf } from "./menu.js";
import { aidTable, ruleBook } from "./rules.js";
import { figures, scoreSheet } from "./sheet.js";
import { tallySheet } from "./tally.js";

/** @import {Shown, Summary} from "host/presenter/table/shown" */
/** @import {TableUpdate} from "host/house/page/table/messages" */
/** @import {DealPanel, RulesPanel, SheetPanel, TallyPanel} from "host/house/page/table/panels" */
/** @import {Child} from "../base/dom.js" */
/** @import {Game} from "../table/game.js" */
/** @typedef {DealPanel | RulesPanel | SheetPanel | TallyPanel} Panel */

const ON_REQUEST = ["tally", "rules"];
const ON_PAPER = ["sheet", "tally", "rules", "aids"];
const GROWING = ["log", "chat"];
const AIDS = ["possible", "unseen"];
/** Pixels from the end of a list within which the reader is taken to be following it. */
const FOLLOWING = 24;

export class Drawer {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    /** The panel that is open, if any. */
    this.name = "";
    /** @type {{sheet?: SheetPanel, tally?: TallyPanel, rules?: RulesPanel}} the latest, which outlast the host */
    this.kept = {};
    /** @type {Summary[]} of the sheet's deals */
    this.summaries = [];
    /** @type {number | null} the deal of the sheet that is shown in full, if not the latest */
    this.deal = null;
    this.aid = AIDS[0];
    this.dialog = dialogById("drawer");
    this.head = html("header");
    this.news = html("div", { class: "news" });
    this.body = html("div", { tabindex: 0 });
    contentOf(this.dialog).append(this.head, this.news, this.body, game.chat.form);
    this.dialog.addEventListener("close", () => this.dialog.open || this.close());
    this.dialog.addEventListener("click", (event) => event.target === this.dialog && this.close());
    byId("menu-button").addEventListener("click", () => this.open("menu"));
    onBack(() => {
      if (this.name === "menu") closeNotice();
      this.close();
    });
  }

  /** Whether the player is reading or writing, and is not to be interrupted. */
  get inUse() {
    return this.name !== "" && (!["menu", "aids"].includes(this.name) || dialogById("notice").open);
  }

  /** @param {string} name */
  open(name) {
    const { table, chat } = this.game;
    if (!table || !["menu", ...panelsOf(table)].includes(name)) return;
    this.deal = null;
    this.show(name);
    this.body.scrollTop = GROWING.includes(name) ? this.body.scrollHeight : 0;
    focusOn(name === "chat" ? chat.field : this.body);
  }

  close() {
    if (this.name) this.show("");
    return keepHistoryInStep(() => this.name !== "");
  }

  /** @param {string} name */
  show(name) {
    const aidChanges = name === "aids" || this.name === "aids";
    this.name = name;
    if (aidChanges) this.game.send({ type: "aid", name: name === "aids" ? this.aid : "none" });
    this.fetch();
    setOpen(this.dialog, name !== "");
    keepHistoryInStep(() => this.name !== "");
    this.game.draw();
  }

  /** Ask the host for what the open panel shows. */
  fetch() {
    if (ON_REQUEST.includes(this.name)) this.game.send({ type: "open", panel: this.name });
  }

  /** @param {Panel} panel */
  receive(panel) {
    if (panel.type === "deal") this.summaries[panel.summary.number - 1] = panel.summary;
    else this.kept = { ...this.kept, [panel.type]: panel };
  }

  scrollToEnd() {
    this.body.scrollTop = this.body.scrollHeight;
  }

  /** @param {TableUpdate} table */
  draw(table) {
    if (!this.name) return;
    const { body, game } = this;
    const following = body.scrollHeight - body.scrollTop - body.clientHeight < FOLLOWING;
    this.dialog.setAttribute("data-tap", this.name);
    redraw(this.head, this.name, () => [
      this.name === "menu" ? null : this.roundButton("menu", () => this.open("menu")),
      html("h2", { id: "drawer-title" }, word(this.name)),
      this.roundButton("close", () => this.close()),
    ]);
    const waiting = game.ending.waiting;
    const seeIt = () => button({ class: "plain", "data-action": "see-ending" }, () => this.close(), word(waiting));
    redraw(this.news, waiting, () => [waiting && seeIt()]);
    game.chat.form.hidden = this.name !== "chat";
    game.chat.sendButton.disabled = !table.shown.allowed.chat;
    body.className = `scroller ${ON_PAPER.includes(this.name) ? "paper" : this.name}`;
    const [values, build] = this.content(table);
    redraw(body, [this.name, values], build);
    if (following && GROWING.includes(this.name)) this.scrollToEnd();
  }

  /**
   * @param {string} name
   * @param {() => void} action
   */
  roundButton(name, action) {
    const attributes = { class: "round", "data-action": `drawer-${name}`, "aria-label": word(name) };
    return button(attributes, action, icon(name));
  }

  /**
   * @param {TableUpdate} table
   * @returns {[unknown, () => Child[]]} the values that the open panel shows, and how to build it
   */
  content(table) {
    const { game, name } = this;
    const { sheet, tally, rules } = this.kept;
    if (name === "menu") {
      const { resign, call_off } = table.shown.allowed;
      const values = [table.match, panelsOf(table), resign, call_off, game.chat.unread, allPreferences()];
      return [values, () => menu(game, table)];
    }
    if (name === "log") return [game.log, () => game.log.map(paragraph)];
    if (name === "chat") return [[game.chat.lines, game.chat.unsent], () => game.chat.bubbles()];
    if (name === "aids") return [[this.aid, table.shown.aid], () => this.aids(table.shown)];
    if (name === "rules" && rules) return [rules, () => ruleBook(rules)];
    if (name === "tally" && tally) return [tally, () => tallySheet(tally.tally)];
    if (name === "sheet" && sheet) return [[sheet.sheet, this.deal, table.in_play], () => this.sheet(sheet, table)];
    return [game.trouble, () => (game.trouble ? [html("p", {}, word(game.trouble))] : [])];
  }

  /**
   * The deal in play stands apart from the finished ones, before the one of them that is shown in full.
   * @param {SheetPanel} panel
   * @param {TableUpdate} table
   */
  sheet({ sheet }, { in_play }) {
    const summaries = this.summaries.slice(0, sheet.deals.length);
    const choose = (/** @type {number} */ deal) => {
      this.deal = deal;
      this.game.draw();
    };
    const finished = { ...sheet, foot: sheet.foot.slice(0, 1) }; // how far there is to go counts the deal in play too
    const [terms, deals, ...rest] = scoreSheet(finished, summaries.at(this.deal ?? -1) ?? null, choose);
    const now = in_play.length ? [html("h3", {}, word("in_play")), figures(sheet.names, in_play)] : [];
    return [terms, summaries.length ? deals : null, ...now, ...rest];
  }

  /** @param {Shown} shown */
  aids(shown) {
    const tabs = AIDS.map((aid) => {
      const choose = () => {
        this.aid = aid;
        this.show("aids");
      };
      return button({ "data-action": aid, "aria-pressed": String(aid === this.aid) }, choose, word(aid));
    });
    return [html("div", { class: "switch" }, ...tabs), ...(shown.aid ? aidTable(shown.aid) : [])];
  }
}
