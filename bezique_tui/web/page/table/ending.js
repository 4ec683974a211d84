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
/** @import {TableUpdate} from "host/house/table/messages" */
/** @import {Game} from "./game.js" */

/** The queen of spades and the jack of diamonds, which give the game its name. */
export function beziqueCards() {
  const { ranks } = currentWords();
  return [
    cardFace({ id: "QS", rank: ranks.Q, suit: "spades", marks: "" }),
    cardFace({ id: "JD", rank: ranks.J, suit: "diamonds", marks: "" }),
  ];
}

/**
 * At the first result that this browser shows, unless the player has already chosen.
 * @param {string} match
 */
function quickPlayOffer(match) {
  if (stored("quick_play") === null && stored("offered") === null) store("offered", match);
  if (stored("offered") !== match) return null;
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
    this.dialog.addEventListener("close", () => {
      if (this.dialog.open || !this.showing) return;
      if (game.summary) game.goOn();
      else game.draw(); // Escape has closed the result, which has nothing behind it
    });
  }

  close() {
    this.showing = "";
    this.waiting = "";
    redraw(contentOf(this.dialog), null, () => []);
    setOpen(this.dialog, false);
  }

  /** @param {TableUpdate} table */
  draw(table) {
    const { game } = this;
    const { summary, drawer, trouble } = game;
    const { result, allowed } = table.shown;
    if (!summary && !result) return this.close();
    const showing = summary ? `summary ${summary.number}` : "result";
    this.waiting = showing !== this.showing && drawer.inUse ? (result ? "see_result" : "see_summary") : "";
    if (this.waiting) return;
    if (showing !== this.showing && drawer.name) return void drawer.close(); // which draws again
    const values = summary ? [summary, allowed.review] : [result, allowed.rematch, trouble, preference("quick_play")];
    redraw(contentOf(this.dialog), [values, game.chat.unread], () =>
      summary ? this.summary(summary, table) : this.result(/** @type {Result} */ (result), table),
    );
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
  reviewButton({ match, shown }, deal) {
    const { review, drawer } = this.game;
    if (!review || !(shown.allowed.review || (shown.result && drawer.kept.sheet?.sheet.deals.length))) return null;
    const label = word(deal ? "review_deal" : "review");
    return button({ class: "plain", "data-action": "review" }, () => review(match, deal), label);
  }

  /**
   * @param {Summary} summary
   * @param {TableUpdate} table
   */
  summary(summary, table) {
    const { game } = this;
    const chat = { class: "plain round", "data-action": "summary-chat", "aria-label": word("chat") };
    const openChat = () => game.drawer.open("chat");
    const answers = [
      table.has_chat ? button({ ...chat, "data-unread": game.chat.unread }, openChat, icon("chat")) : null,
      this.reviewButton(table, summary.number),
      button({ class: "gold", "data-action": "continue" }, () => game.goOn(), word("continue")),
    ];
    return [
      html("h2", { id: "ending-title" }, summary.title),
      html("div", { class: "scroller paper", tabindex: 0 }, accounts(summary)),
      html("div", { class: "conclusions" }, ...conclusions(summary)),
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
      html("p", {}, result.standing),
      html("p", { class: "accent" }, game.trouble ? word(game.trouble) : result.status),
    );
    const ask = () => game.send({ type: "rematch", match: table.match });
    const disabled = !table.shown.allowed.rematch || game.trouble === "host_left";
    const answers = [
      button({ class: "gold", "data-action": "rematch", disabled }, ask, word("rematch")),
      this.reviewButton(table, null),
      ...panels,
      button({ class: "plain", "data-action": "result-leave" }, () => game.leave(), word("leave_table")),
    ];
    return [words, html("div", { class: "answers" }, ...answers, quickPlayOffer(table.match))];
  }
}
