/** The summary of a deal, and the result of a match. */

import { contentOf, setOpen } from "../base/announcer.js";
import { cardFace } from "../base/cards.js";
import { button, dialogById, focusOn, html, icon, redraw } from "../base/dom.js";
import { preference, preferenceSwitch } from "../base/preferences.js";
import { store, stored } from "../base/storage.js";
import { currentWords } from "../base/text.js";
import { word } from "../base/words.js";
import { panelsOf } from "../panels/menu.js";
import { accounts, conclusions } from "../panels/sheet.js";
import { celebrate } from "./motion.js";

/** @import {Result, Summary} from "host/presenter/table/shown" */
/** @import {TableUpdate} from "host/house/page/table/messages" */
/** @import {Game} from "./game.js" */

/** The queen of spades and the jack of diamonds, which give the game its name. */
export function beziqueCards() {
  const { ranks } = currentWords();
  return [
    cardFace({ id: "QS", rank: ranks.Q, suit: "spades", marks: "" }),
    cardFace({ id: "JD", rank: ranks.J, suit: "diamonds", marks: "" }),
  ];
}

function quickPlayOffer() {
  const text = html("p", {}, html("b", {}, `${word("quick_play")}: `), word("quick_play_text"));
  const attributes = { class: "switch", role: "group", "aria-label": word("quick_play") };
  return html("div", { class: "setting offer" }, text, html("div", attributes, ...preferenceSwitch("quick_play")));
}

export class Ending {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.dialog = dialogById("ending");
    this.dialog.setAttribute("aria-labelledby", "ending-title");
    this.showing = "";
    /** While one waits for the player to close a panel: the key of the words that say so. */
    this.waiting = "";
    /** Once in a browser: at the first result that it shows, unless the player has already chosen. */
    this.offersQuickPlay = false;
    /** The player has asked for a review that takes both, and it opens when the other agrees. */
    this.awaitsReview = false;
    this.dialog.addEventListener("close", () => {
      if (this.dialog.open || !this.showing) return;
      if (game.summary) game.goOn();
      else game.draw(); // Escape has closed the result, which has nothing behind it
    });
  }

  close() {
    this.showing = "";
    this.waiting = "";
    this.offersQuickPlay = this.awaitsReview = false;
    redraw(contentOf(this.dialog), null, () => []);
    setOpen(this.dialog, false);
  }

  /** @param {TableUpdate} table */
  draw(table) {
    const { game } = this;
    const { summary, drawer, trouble } = game;
    const { result, allowed, asking, heard, called_off } = table.shown;
    if (!summary && !result && !called_off) return this.close();
    if (summary && this.awaitsReview && allowed.review) return this.review(table, summary.number);
    const showing = summary ? `summary ${summary.number}` : "result";
    this.waiting =
      showing !== this.showing && drawer.inUse ? (result || called_off ? "see_result" : "see_summary") : "";
    if (this.waiting) return;
    if (showing !== this.showing && drawer.name) return void drawer.close(); // which draws again
    if (result && !summary && stored("quick_play") === null && stored("offered") === null) {
      this.offersQuickPlay = true;
      store("offered", "yes");
    }
    const values = summary
      ? [summary, allowed.review, allowed.ask_review, asking, heard]
      : [result, called_off, allowed.rematch, trouble, preference("quick_play")];
    redraw(contentOf(this.dialog), [values, game.chat.unread], () => {
      if (summary) return this.summary(summary, table);
      return result ? this.result(result, table) : this.calledOff(called_off);
    });
    setOpen(this.dialog, true);
    if (showing === this.showing) return;
    this.showing = showing;
    focusOn(this.dialog.querySelector(summary ? "[data-action=continue]" : "h2"));
    if (!summary && result?.won) celebrate(1);
  }

  /**
   * @param {TableUpdate} table
   * @param {number | null} deal
   */
  reviewButton(table, deal) {
    const { allowed, result } = table.shown;
    const { drawer } = this.game;
    if (!(allowed.review || allowed.ask_review || (result && drawer.kept.sheet?.sheet.deals.length))) return null;
    const label = word(deal ? "review_deal" : "review");
    return button({ class: "plain", "data-action": "review" }, () => this.review(table, deal), label);
  }

  /**
   * @param {TableUpdate} table
   * @param {number | null} deal
   */
  review({ match, shown }, deal) {
    this.awaitsReview = shown.allowed.ask_review;
    if (this.awaitsReview) this.game.ask("review");
    else this.game.review(match, deal);
  }

  /** @param {import("host/house/page/sentences").Text} text */
  calledOff(text) {
    const leave = button(
      { class: "gold", "data-action": "result-leave" },
      () => this.game.leave(),
      word("leave_table"),
    );
    const title = html("h2", { id: "ending-title", tabindex: -1 }, word("called_off"));
    return [
      html("div", { class: "verdict scroller" }, title, html("p", {}, text)),
      html("div", { class: "answers" }, leave),
    ];
  }

  /**
   * @param {Summary} summary
   * @param {TableUpdate} table
   */
  summary(summary, table) {
    const { game } = this;
    const chat = { class: "plain round", "data-action": "summary-chat", "aria-label": word("chat") };
    const openChat = () => game.drawer.open("chat");
    const { asking, heard } = table.shown;
    const decline = { class: "plain", "data-action": "summary-decline" };
    const answers = [
      table.has_chat ? button({ ...chat, "data-unread": game.chat.unread }, openChat, icon("chat")) : null,
      this.reviewButton(table, summary.number),
      asking && !asking.own ? button(decline, () => game.ask("no_review"), word("decline")) : null,
      button({ class: "gold", "data-action": "continue" }, () => game.goOn(), word("continue")),
    ];
    return [
      html("h2", { id: "ending-title" }, summary.title),
      html("div", { class: "scroller paper", tabindex: 0 }, accounts(summary)),
      html(
        "div",
        { class: "conclusions" },
        ...conclusions(summary),
        ...[asking?.text, heard].map((news) => (news ? html("p", { class: "accent" }, news) : null)),
      ),
      html("div", { class: "ways-on" }, ...answers),
    ];
  }

  /**
   * @param {Result} result
   * @param {TableUpdate} table
   */
  result(result, table) {
    const { game } = this;
    const panels = panelsOf(table)
      .filter((name) => ["sheet", "tally", "chat"].includes(name))
      .map((name) => {
        const attributes = { class: "plain", "data-action": `result-${name}` };
        const unread = name === "chat" && game.chat.unread;
        return button({ ...attributes, "data-unread": unread }, () => game.drawer.open(name), word(name));
      });
    const words = html(
      "div",
      { class: "verdict scroller" },
      html("div", { class: "emblem-cards" }, ...beziqueCards()),
      html("h2", { id: "ending-title", tabindex: -1 }, result.verdict),
      html("p", { class: "strong" }, result.line),
      ...result.standing.map((line) => html("p", {}, line)),
      ...result.records.map((line) => html("p", { class: "good" }, line)),
      ...(game.trouble ? [word(game.trouble)] : result.status).map((line) => html("p", { class: "accent" }, line)),
    );
    const ask = () => game.send({ type: "rematch", match: table.match });
    const disabled = !table.shown.allowed.rematch;
    const answers = [
      button({ class: "gold", "data-action": "rematch", disabled }, ask, word("rematch")),
      this.reviewButton(table, null),
      ...panels,
      button({ class: "plain", "data-action": "result-leave" }, () => game.leave(), word("leave_table")),
    ];
    return [words, html("div", { class: "answers" }, ...answers, this.offersQuickPlay ? quickPlayOffer() : null)];
  }
}
