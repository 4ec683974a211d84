/** What the player is asked, and the ways to answer: raising and playing a card, or choosing a declaration. */

import { announce } from "../base/announcer.js";
import { button, byId, focusOn, html, icon, redraw, setAttributes } from "../base/dom.js";
import { joined, spoken } from "../base/text.js";
import { paragraph, sentence, word } from "../base/words.js";
import { askingParts } from "./asking.js";
import { choiceLine } from "./choices.js";
import { staggerGrades } from "./rows.js";

/** @import {Face, Hint, Paragraph, Shown} from "host/presenter/table/shown" */
/** @import {Game} from "./game.js" */

/** More lines than this lie closer. */
const FEW_CHOICES = 4;

export class Prompt {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    /** The move whose cards are raised. A tap makes it, so only the player's own choice raises one. */
    this.raised = "";
    /** @type {Paragraph | null} what a tap has asked for: a card's name, or why it may not be played */
    this.remark = null;
    this.asked = "";
    byId("choices").before(html("div", { id: "asking" }));
    byId("table").addEventListener("click", (event) => this.onTap(/** @type {Element} */ (event.target)));
  }

  /** What a tap on the table does just now, for the tap guard: it ends a certain pause, or marks a card. */
  get purpose() {
    const shown = this.game.shown;
    if (shown?.allowed.go_on) return JSON.stringify([shown.revision, shown.headline]);
    return shown?.question?.marking ? "mark" : "";
  }

  /** @param {Element} element */
  faceOf(element) {
    const [id, layout] = [element.closest("[data-card]")?.getAttribute("data-card"), this.game.shown?.layout];
    const groups = layout ? [...layout.own.groups, ...layout.other.groups] : [];
    return groups.flatMap((group) => group.cards).find((face) => face && face.id === id);
  }

  /** @param {string | null | undefined} move */
  cardsOf(move) {
    return this.game.question?.choices.find((choice) => choice.move === move)?.cards ?? [];
  }

  /** @param {string | null | undefined} move */
  gradeOf(move) {
    return this.game.shown?.hint?.grades.find((grade) => grade.move === move);
  }

  /**
   * @param {Hint} hint
   * @param {string} move
   */
  reasonFor(hint, move) {
    return (move !== hint.move && this.gradeOf(move)?.reason) || hint.why;
  }

  /** @param {Element} target */
  onTap(target) {
    if (!target.isConnected || target.closest("#rail, #side, #prompt button")) return;
    const { game } = this;
    const face = this.faceOf(target);
    if (game.shown?.allowed.go_on && !game.table?.waits) {
      game.goOn();
    } else if (face && game.question?.marking?.cards.includes(face.id)) {
      game.send({ type: "mark", question: game.question.number, card: face.id });
    } else if (face?.move && game.question) {
      this.choose(face.move, game.question.at_once);
    } else if (!target.closest("#prompt")) {
      this.tellOf(face);
    }
  }

  /** @param {Face | null | undefined} face */
  tellOf(face) {
    this.remark = face ? { text: face.refusal || face.name, ink: face.refusal ? "bad" : "" } : null;
    this.raised = "";
    if (face) announce(face.refusal);
    this.game.draw();
  }

  /**
   * @param {string} move
   * @param {boolean} atOnce or else it is raised first
   */
  choose(move, atOnce) {
    if (atOnce || move === this.raised) this.game.move(move);
    else this.raise(move);
  }

  lower() {
    this.raised = "";
    this.remark = null;
  }

  /** @param {string} move */
  raise(move) {
    const hint = this.game.shown?.hint;
    if (hint && move !== this.raised) announce(this.reasonFor(hint, move));
    this.raised = move;
    this.remark = null;
    this.game.draw();
  }

  /**
   * For the keyboard: put the focus on a button, and let no other move than its own be raised.
   * @param {Element | null | undefined} element
   */
  rest(element) {
    const move = element?.getAttribute("data-move");
    if (move) this.raise(move);
    else if (element?.matches(".slot") && this.raised) this.tellOf(this.faceOf(element));
    focusOn(element);
  }

  /** @param {Shown} shown */
  draw(shown) {
    const asked = JSON.stringify([shown.revision, shown.question?.number, shown.question?.marking, !shown.hint]);
    if (asked !== this.asked) {
      this.asked = asked;
      this.lower();
    }
    byId("table").setAttribute("data-tap", this.purpose);
    byId("prompt").classList.toggle("asking", this.game.question !== null);
    this.drawSaid(shown);
    this.drawTools(shown);
    this.drawChoices(shown);
    const asking = shown.summary ? null : shown.asking;
    redraw(byId("asking"), asking, () => (asking ? askingParts(this.game, asking) : []));
  }

  /** @param {Shown} shown */
  drawSaid({ title, headline, notes, warning, away, hint, doubt, allowed }) {
    const { question } = this.game;
    const lifted = question?.declaring === false && question.choices.find(({ move }) => move === this.raised);
    const advice = question && !question.marking && !this.remark ? hint : null;
    /** @type {Paragraph[]} */
    const lines = [{ text: (advice && away) || warning, ink: "bad" }];
    if (question && doubt?.move === this.raised) {
      lines.push({ text: sentence("doubt", { doubt: doubt.text }), ink: "bad" }, { text: word("tap_anyway"), ink: "" });
    } else if (this.game.pending && this.game.trouble) {
      lines.push({ text: word("move_waits"), ink: "" });
    } else if (!advice) {
      const aside = this.remark ?? (lifted && { text: word("tap_again", { card: lifted.text }), ink: "" });
      // A lesson's words stay, while the card that they name is raised.
      if (allowed.sheet) lines.push(headline, ...(aside ? [/** @type {Paragraph} */ (aside)] : notes));
      else lines.push({ text: title, ink: "faint" }, this.remark ?? headline, ...notes);
    }
    redraw(byId("said"), [lines, advice, advice && this.raised], () => [
      ...lines.filter((line) => spoken(line.text).trim()).map(paragraph),
      advice && this.hintBox(advice),
    ]);
  }

  /**
   * The reasons lie on top of each other and one of them shows, so that nothing moves when another move is raised.
   * @param {Hint} hint
   */
  hintBox(hint) {
    const current = this.reasonFor(hint, this.raised);
    const reasons = new Set([hint.why, ...hint.grades.map(({ move }) => this.reasonFor(hint, move))]);
    const lines = [...reasons].map((reason) => html("p", { class: reason === current ? "current" : null }, reason));
    return html("div", { class: "hint" }, ...lines);
  }

  /** @param {Shown} shown */
  drawTools({ allowed, hint, summary }) {
    const { game } = this;
    const pausing = allowed.go_on && !summary && !game.table?.waits;
    /** @type {(action: string, drawn: string, run: () => void) => HTMLElement} */
    const tool = (action, drawn, run) => {
      const attributes = { class: "round", "data-action": action, "aria-label": word(action), title: word(action) };
      const state = action === "hint" ? { "aria-pressed": String(hint !== null) } : null;
      const purpose = action === "continue" && this.purpose;
      return button({ ...attributes, ...state, "data-tap": purpose }, run, icon(drawn));
    };
    redraw(
      byId("tools"),
      [pausing && this.purpose, allowed.hint, allowed.undo, allowed.take_back, hint !== null],
      () => [
        allowed.undo ? tool("undo", "undo", () => game.send({ type: "undo" })) : null,
        allowed.take_back ? tool("take-back", "undo", () => game.ask("take_back")) : null,
        pausing ? tool("continue", "go", () => game.goOn()) : null,
        allowed.hint ? tool("hint", "hint", () => game.send({ type: "hint" })) : null,
      ],
    );
  }

  /** @param {Shown} shown */
  drawChoices({ hint, go_on, aside, summary }) {
    const { game } = this;
    const { question } = game;
    const choices = question?.declaring ? question.choices : [];
    const [marking, waits] = [Boolean(question?.marking), game.table?.waits && !summary];
    /** @type {(move: string | null) => void} */
    const mark = (move) => game.send({ type: "marking", question: game.question?.number ?? 0, move });
    /** @type {import("./choices.js").Actions} */
    const actions = { choose: (move) => this.choose(move, !hint || marking), point: (move) => this.raise(move), mark };
    const goOn = { class: "gold go-on", "data-action": "continue", "data-tap": this.purpose };
    const asideLook = { class: "plain go-on", "data-action": "aside", "data-tap": this.purpose };
    setAttributes(byId("choices"), { "data-many": choices.length > FEW_CHOICES });
    redraw(byId("choices"), [choices, hint, marking, waits && [go_on, aside, this.purpose]], () => [
      ...choices.map((choice) => choiceLine(choice, this.gradeOf(choice.move), actions)),
      marking ? button({ class: "plain", "data-action": "all-declarations" }, () => mark(null), word("back")) : null,
      waits && aside ? button(asideLook, () => game.send({ type: "aside" }), html("span", {}, aside)) : null,
      waits ? button(goOn, () => game.goOn(), html("span", {}, go_on)) : null,
    ]);
    for (const choice of byId("choices").querySelectorAll("[data-move]")) {
      const move = choice.getAttribute("data-move");
      const pressed = hint && !marking && String(move === this.raised);
      setAttributes(choice, { "data-hinted": move === hint?.move, "aria-pressed": pressed });
    }
  }

  /** Run after the cards are laid out. */
  markCards() {
    const { question } = this.game;
    const marking = question?.marking;
    const raised = marking?.marked ?? this.cardsOf(this.raised);
    const hinted = marking ? [] : this.cardsOf(this.game.shown?.hint?.move);
    for (const slot of byId("own").querySelectorAll("button")) {
      const face = this.faceOf(slot);
      if (!face) continue;
      const move = question && face.move;
      const [grade, markable] = [this.gradeOf(move), marking?.cards.includes(face.id)];
      setAttributes(slot, {
        "data-move": move,
        "data-tap": this.purpose,
        "data-raised": raised.includes(face.id),
        "data-hinted": hinted.includes(face.id),
        "data-barred": Boolean(face.refusal) || markable === false,
        "data-grade": grade?.text ?? null,
        "data-good": grade?.good ?? null,
        "aria-label": joined([face.name, grade?.text ?? ""], ", "),
        "aria-pressed": (move || markable) && !question?.at_once ? String(raised.includes(face.id)) : null,
        "aria-description": face.refusal || null,
      });
    }
    for (const row of byId("own").children) staggerGrades(row);
  }
}
