/** What the player is asked, and the ways to answer: raising and playing a card, or choosing a declaration. */

import { announce } from "../base/announcer.js";
import { button, byId, focusOn, html, icon, redraw, setAttributes } from "../base/dom.js";
import { spoken } from "../base/text.js";
import { paragraph, word } from "../base/words.js";
import { choiceButtons, FEW_CHOICES, grade } from "./choices.js";

/** @import {HintLine, Paragraph, Shown} from "host/presenter/table/shown" */
/** @import {Game} from "./game.js" */

export class Prompt {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    /** @type {string[]} the ids of the raised cards. A tap plays one, so only the player's own choice raises any. */
    this.raised = [];
    /** @type {Paragraph | null} what a tap has asked for: a card's name, or why it may not be played */
    this.remark = null;
    this.otherWays = false;
    this.asked = "";
    this.hinted = "";
    /** The move of the hint whose reason is on show. Its cards are marked. */
    this.explained = "";
    byId("table").addEventListener("click", (event) => this.onTap(/** @type {Element} */ (event.target)));
  }

  /** Which pause a tap on the table ends, if any. */
  get skips() {
    const shown = this.game.shown;
    return shown?.allowed.go_on ? JSON.stringify([shown.revision, shown.headline]) : "";
  }

  /** @param {string | null | undefined} id */
  face(id) {
    const layout = this.game.shown?.layout;
    const groups = layout ? [...layout.own.groups, ...layout.other.groups] : [];
    return groups.flatMap((group) => group.cards).find((face) => face && face.id === id);
  }

  /** @param {Element} target */
  onTap(target) {
    if (!target.isConnected || target.closest("#rail, #side, #prompt button")) return;
    const face = this.face(target.closest("[data-card]")?.getAttribute("data-card"));
    if (this.game.shown?.allowed.go_on) {
      this.game.goOn();
    } else if (face?.move && this.game.question) {
      if (this.raised.includes(face.id)) this.game.move(face.move);
      else this.raise([face.id]);
    } else if (!target.closest("#prompt")) {
      this.remark = face ? { text: face.refusal || face.name, ink: face.refusal ? "bad" : "" } : null;
      if (face?.refusal) announce(face.refusal);
      this.raised = [];
      this.game.draw();
    }
  }

  /** @param {string[]} ids */
  raise(ids) {
    this.raised = ids;
    this.remark = null;
    const advised = this.game.shown?.hint?.lines.find((line) => `${this.cardsOf(line.move)}` === `${ids}`);
    this.explained = advised?.move ?? this.explained;
    this.game.draw();
  }

  /** @param {string} move */
  cardsOf(move) {
    return this.game.question?.choices.find((choice) => choice.move === move)?.cards ?? [];
  }

  /**
   * Lowers what was raised, and turns to the page of declarations that has the move.
   * @param {string} move
   */
  explain(move) {
    const moves = this.game.question?.choices.map((choice) => choice.move) ?? [];
    this.explained = move;
    this.raised = [];
    this.remark = null;
    this.otherWays = moves.includes("draw") && moves.indexOf(move) > moves.indexOf("draw");
  }

  /** @param {Shown} shown */
  draw(shown) {
    const question = this.game.question;
    const asked = `${shown.revision} ${shown.question?.number}`;
    if (asked !== this.asked) {
      this.asked = asked;
      this.raised = [];
      this.remark = null;
      this.otherWays = false;
    }
    const best = shown.hint?.lines[0]?.move ?? "";
    if (best !== this.hinted) {
      this.hinted = best;
      this.explain(best);
    }
    byId("table").setAttribute("data-tap", this.skips);
    byId("prompt").classList.toggle("asking", question !== null);
    this.drawSaid(shown);
    this.drawTools(shown);
    this.drawChoices(shown);
  }

  /**
   * What follows the draw is the same declarations with other copies of their cards. They are a second page.
   * @param {Shown} shown
   */
  drawChoices(shown) {
    const all = this.game.question?.declaring ? this.game.question.choices : [];
    const firstPage = all.findIndex((choice) => choice.move === "draw") + 1;
    const choices = this.otherWays ? all.slice(firstPage) : all.slice(0, firstPage);
    const turnPage = () => {
      this.otherWays = !this.otherWays;
      this.game.draw();
    };
    const label = word(this.otherWays ? "back" : "other_ways");
    const turner = () =>
      all.length > firstPage ? button({ class: "plain", "data-action": "other-ways" }, turnPage, label) : null;
    setAttributes(byId("choices"), { "data-many": all.length > FEW_CHOICES });
    const advice = shown.hint?.lines ?? [];
    redraw(byId("choices"), [choices, advice], () => [
      ...choiceButtons(choices, advice, {
        choose: (choice) => this.game.move(choice.move),
        point: (choice) => this.raise(choice.cards),
      }),
      turner(),
    ]);
    for (const choice of byId("choices").querySelectorAll("[data-move]")) {
      setAttributes(choice, { "data-hinted": choice.getAttribute("data-move") === this.explained });
    }
  }

  /** Run after the cards are laid out. */
  markCards() {
    const question = this.game.question;
    const hinted = this.cardsOf(this.explained);
    for (const slot of byId("own").querySelectorAll("button")) {
      const face = this.face(slot.getAttribute("data-card"));
      const move = (question && face?.move) ?? null;
      const raised = Boolean(face && this.raised.includes(face.id));
      setAttributes(slot, {
        "data-move": move,
        "data-tap": this.skips,
        "data-raised": raised,
        "data-hinted": Boolean(face && hinted.includes(face.id)),
        "aria-pressed": move && String(raised),
        "aria-description": face?.refusal || null,
      });
    }
  }

  /** @param {Shown} shown */
  drawSaid({ headline, notes, warning, hint }) {
    const lifted = this.game.question?.declaring === false ? this.face(this.raised[0]) : null;
    /** @type {Paragraph[]} */
    const lines = [{ text: warning, ink: "bad" }, headline];
    if (this.remark) lines.push(this.remark);
    else if (lifted && !hint) lines.push({ text: word("tap_again", { card: lifted.name }), ink: "" });
    else if (!hint) lines.push(...notes);
    const advice = this.remark ? [] : (hint?.lines ?? []);
    const explained = advice.find((line) => line.move === this.explained);
    redraw(byId("said"), [lines, advice, explained], () => [
      ...lines.filter((line) => spoken(line.text).trim() && !(explained && line === headline)).map(paragraph),
      explained ? this.hintBox(advice, explained) : null,
    ]);
  }

  /**
   * The best moves, and the reason for one of them.
   * @param {HintLine[]} lines
   * @param {HintLine} explained
   */
  hintBox(lines, explained) {
    const declaring = this.game.question?.declaring; // then the names are on the choices, with the same grades
    const tabs = lines.map((line) => {
      const turnTo = () => {
        this.explain(line.move);
        this.game.draw();
      };
      const attributes = {
        "data-action": `hint-${lines.indexOf(line)}`,
        "aria-pressed": String(line === explained),
        "aria-label": `${spoken(line.text)} ${spoken(line.loss)}`,
      };
      const name = declaring ? null : html("span", {}, line.text);
      return button(attributes, turnTo, name, html("b", {}, grade(lines, line.move)));
    });
    const attributes = { class: "hint", role: "group", "aria-label": this.game.shown?.hint?.title ?? null };
    return html("div", attributes, html("div", {}, ...tabs), paragraph({ text: explained.reason, ink: "" }));
  }

  /** @param {Shown} shown */
  drawTools({ allowed, hint, summary }) {
    const pausing = allowed.go_on && !summary;
    /** @type {(action: string, drawn: string, run: () => void) => HTMLElement} */
    const tool = (action, drawn, run) => {
      const attributes = { class: "round", "data-action": action, "aria-label": word(action), title: word(action) };
      return button({ ...attributes, "aria-pressed": action === "hint" && String(hint !== null) }, run, icon(drawn));
    };
    redraw(byId("tools"), [pausing, allowed.hint, hint !== null], () => [
      pausing ? tool("continue", "go", () => this.game.goOn()) : null,
      allowed.hint ? tool("hint", "hint", () => this.game.send({ type: "hint" })) : null,
    ]);
  }

  /**
   * For the keyboard: put the focus on a move, and raise its cards.
   * @param {Element | undefined} element
   */
  rest(element) {
    const choice = this.game.question?.choices.find((each) => each.move === element?.getAttribute("data-move"));
    if (choice) this.raise(choice.cards);
    focusOn(element);
  }
}
