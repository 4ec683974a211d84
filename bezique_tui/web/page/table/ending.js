/** The summary of a deal, and the result of a match. */

import { contentOf, setOpen } from "../base/announcer.js";
import { cardFace } from "../base/cards.js";
import { button, dialogById, focusOn, html, redraw } from "../base/dom.js";
import { currentWords } from "../base/text.js";
import { word } from "../base/words.js";
import { accounts, conclusions } from "../panels/paper.js";
import { celebrate } from "./motion.js";

/** @import {Result, Shown, Summary} from "host/presenter/table/shown" */
/** @import {Game} from "./game.js" */

/** The queen of spades and the jack of diamonds, which give the game its name. */
export function beziqueCards() {
  const { ranks } = currentWords();
  return [
    cardFace({ id: "QS", rank: ranks.Q, suit: "spades", marks: "" }),
    cardFace({ id: "JD", rank: ranks.J, suit: "diamonds", marks: "" }),
  ];
}

export class Ending {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.dialog = dialogById("ending");
    this.dialog.setAttribute("aria-labelledby", "ending-title");
    this.showing = "";
    this.dialog.addEventListener("close", () => {
      if (this.dialog.open || !this.showing) return;
      if (game.summary) game.goOn();
      else game.draw(); // Escape has closed the result, which has nothing behind it
    });
  }

  close() {
    this.showing = "";
    contentOf(this.dialog).replaceChildren();
    redraw(contentOf(this.dialog), null, () => []);
    setOpen(this.dialog, false);
  }

  /** @param {Shown} shown */
  draw(shown) {
    const summary = this.game.summary;
    const result = summary ? null : shown.result;
    if (!summary && !result) return this.close();
    const rematch = shown.allowed.rematch && this.game.trouble !== "host_left";
    redraw(contentOf(this.dialog), summary ?? [result, rematch, this.game.trouble], () =>
      summary ? this.summary(summary) : this.result(/** @type {Result} */ (result), rematch),
    );
    const showing = summary ? `summary ${summary.number}` : "result";
    if (showing !== this.showing) this.game.drawer.close();
    setOpen(this.dialog, true);
    if (showing === this.showing) return;
    this.showing = showing;
    focusOn(this.dialog.querySelector("[data-action=continue], h2"));
    if (result?.won) celebrate(1);
  }

  /** @param {Summary} summary */
  summary(summary) {
    return [
      html("h2", { id: "ending-title" }, summary.title),
      html("div", { class: "scroller paper", tabindex: 0 }, accounts(summary)),
      html("div", { class: "conclusions" }, ...conclusions(summary)),
      button({ class: "gold", "data-action": "continue" }, () => this.game.goOn(), word("continue")),
    ];
  }

  /**
   * @param {Result} result
   * @param {boolean} rematch
   */
  result(result, rematch) {
    const { game } = this;
    const panels = ["sheet", "tally", "chat"].map((name) =>
      button(
        { class: "plain", "data-action": `result-${name}`, disabled: name === "chat" && game.trouble === "host_left" },
        () => game.drawer.open(name),
        word(name),
      ),
    );
    const words = html(
      "div",
      { class: "verdict" },
      html("div", { class: "emblem-cards" }, ...beziqueCards()),
      html("h2", { id: "ending-title", tabindex: -1 }, result.verdict),
      html("p", { class: "strong" }, result.line),
      html("p", {}, result.standing),
      html("p", { class: "accent" }, game.trouble ? word(game.trouble) : result.status),
    );
    const ask = () => game.send({ type: "rematch", match: game.table?.match });
    const answers = [
      button({ class: "gold", "data-action": "rematch", disabled: !rematch }, ask, word("rematch")),
      ...panels,
      button({ class: "plain", "data-action": "result-leave" }, () => game.leave(), word("leave_table")),
    ];
    return [words, html("div", { class: "answers" }, ...answers)];
  }
}
