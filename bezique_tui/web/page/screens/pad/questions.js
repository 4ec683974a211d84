/** The dialog that puts the pad's questions, and holds its menu. */

import { announce, contentOf, setOpen } from "../../base/announcer.js";
import { arrange, button, fill, focusOn, html, setAttributes } from "../../base/dom.js";
import { spoken } from "../../base/text.js";
import { word } from "../../base/words.js";
import { qrCode } from "../../frame/parts.js";
import { remember, remembered } from "../../link/tab_storage.js";

/** @import {PadAnswer, PadQuestion} from "host/presenter/pad/shown" */
/** @import {PadPage} from "host/house/page/screens/pad" */
/** @import {Text} from "host/house/page/sentences" */
/** @import {Choice} from "../pad.js" */

/** A trail has the pad's state and the topic, and then the answers so far. */
const FIRST_QUESTION = 2;
/** The answer that asks for a question's `instead`. */
const INSTEAD = "?";

const DRAFT = "draft pad-question";

/** @returns {{trail: string[], values: string[]} | null} the open question, if something has been typed in it */
export function halfAnswered() {
  return remembered(DRAFT);
}

export class Questions {
  /** @param {(choice: Choice) => void} choose */
  constructor(choose) {
    this.choose = choose;
    this.dialog = html("dialog", { class: "board pad-dialog", "aria-labelledby": "pad-question" });
    this.heading = html("h2", { id: "pad-question", tabindex: -1 });
    /** @type {"" | "menu" | "follow"} what is open that the house need not know of */
    this.own = "";
    /** @type {PadPage | null} */
    this.page = null;
    this.drawn = "";
    this.fields = new TotalsFields((value) => this.answer(value));
    this.dialog.addEventListener("input", () => {
      const values = [...this.dialog.querySelectorAll("input")].map(({ value }) => value);
      remember(DRAFT, { trail: this.page?.pad.question?.trail, values });
    });
    this.dialog.addEventListener("cancel", (event) => {
      event.preventDefault();
      this.leave("back");
    });
    // The frame may close it, and so may the browser after a second Esc.
    this.dialog.addEventListener("close", () => {
      if (this.dialog.open) return;
      this.own = this.drawn = "";
      setOpen(this.dialog, false);
    });
  }

  openMenu() {
    this.openOwn("menu");
  }

  /** @param {"" | "menu" | "follow"} own */
  openOwn(own) {
    this.own = own;
    if (this.page) this.draw(this.page, []);
  }

  /** @param {"back" | "pad"} to */
  leave(to) {
    if (this.own) this.openOwn("");
    else this.choose({ type: "turn", to: this.page?.pad.question?.trail.length === FIRST_QUESTION ? "pad" : to });
  }

  /** @param {string} topic */
  ask(topic) {
    this.own = "";
    this.choose({ type: "ask", topic });
  }

  /** @param {string | number} value */
  answer(value) {
    this.choose({ type: "answer", trail: this.page?.pad.question?.trail, value: String(value) });
  }

  /**
   * @param {PadPage} page
   * @param {Choice[]} pending a question is left at once, whether or not the house can be reached
   */
  draw(page, pending) {
    const refusedAnew = page.pad.question?.error.length && page.choices !== this.page?.choices;
    this.page = page;
    const question = pending.some(({ to }) => to === "pad") ? null : page.pad.question;
    const key = JSON.stringify([document.documentElement.lang, question ?? this.own]);
    if (key !== this.drawn) {
      if (this.dialog.open && !question) remember(DRAFT, null);
      this.drawn = key;
      if (question || this.own) arrange(contentOf(this.dialog), question ? this.put(page, question) : this.menu(page));
      setOpen(this.dialog, Boolean(question || this.own));
      if (question) this.restoreDraft(question);
      if (this.dialog.open && !refusedAnew) this.begin(question);
    }
    if (question && refusedAnew) {
      announce(question.error);
      if (!this.dialog.contains(document.activeElement)) focusOn(this.heading);
    }
  }

  /** @param {PadQuestion} question */
  restoreDraft({ trail }) {
    const draft = halfAnswered();
    if (draft?.trail.join() !== trail.join()) return remember(DRAFT, null);
    this.dialog.querySelectorAll("input").forEach((input, at) => {
      input.value = draft.values[at];
    });
  }

  /** @param {PadQuestion | null} question */
  begin(question) {
    const field = this.dialog.querySelector("input");
    focusOn(field ?? this.heading);
    if (question && field) announce(question.title);
    if (question) announce(question.text);
  }

  /**
   * @param {PadPage} page
   * @param {PadQuestion} question
   */
  put(page, question) {
    const { title, text, error, trail, kind, answers } = question;
    fill(this.heading, title);
    const isNotice = kind === "list" && answers.length === 1;
    const isFirst = trail.length === FIRST_QUESTION;
    const others = [
      isFirst ? null : plain("question-back", word("back"), () => this.leave("back")),
      isFirst && trail[1] === "count" ? plain("totals", page.words.totals, () => this.ask("totals")) : null,
      question.switch.length
        ? plain("switch", page.words.switch, () =>
            this.choose({ type: "turn", to: "switch", typed: this.fields.typed }),
          )
        : null,
      question.instead.length ? plain("instead", page.words.instead, () => this.answer(INSTEAD)) : null,
      plain("close", page.words.close, () => this.leave("pad")),
    ];
    return [
      this.heading,
      ...(text.length ? [html("p", { class: "asked" }, text)] : []),
      this.controls(page, question),
      ...(error.length ? [html("p", { class: "bad" }, error)] : []),
      ...(isNotice ? [] : [html("div", { class: "others" }, ...others)]),
    ];
  }

  /**
   * @param {PadPage} page
   * @param {PadQuestion} question
   */
  controls(page, question) {
    /** @type {(index: number, kind: string, ...children: (Node | Text | null)[]) => HTMLElement} */
    const answer = (index, kind, ...children) =>
      button({ class: kind, "data-action": `answer-${index}` }, () => this.answer(index), ...children);
    switch (question.kind) {
      case "totals":
        return this.fields.showing(page, question);
      case "day":
      case "number":
        return oneField(page, question, (value) => this.answer(value));
      case "who":
        return html("div", { class: "who" }, ...question.answers.map(({ label }, at) => answer(at, "gold", label)));
      case "count": {
        const kind = (/** @type {number} */ count) => (String(count) === question.value ? "gold" : "plain");
        const counts = Array.from({ length: question.most + 1 }, (_, count) =>
          answer(count, kind(count), String(count)),
        );
        return html("div", { class: "counts scroller" }, ...counts);
      }
      default: {
        const kind = question.answers.length === 1 ? "gold" : "plain";
        return html(
          "div",
          { class: "pad-answers scroller" },
          ...question.answers.map((each, at) => answer(at, kind, ...line(each))),
        );
      }
    }
  }

  /** @param {PadPage} page */
  menu({ words, code, pad }) {
    const close = html(
      "div",
      { class: "others" },
      plain("close", words.close, () => this.leave("pad")),
    );
    fill(this.heading, this.own === "follow" ? words.follow : words.more);
    if (this.own === "follow")
      return [
        this.heading,
        html("div", { class: "asked scroller" }, html("p", {}, words.follow_text), qrCode(code)),
        close,
      ];
    const answers = [
      pad.copying
        ? plain("count", words.count, () => this.ask("count"))
        : plain("totals", words.totals, () => this.ask("totals")),
      code.link ? plain("follow", words.follow, () => this.openOwn("follow")) : null,
      plain("end-match", words.end_match, () => this.ask("end")),
    ];
    return [this.heading, html("div", { class: "pad-answers scroller" }, ...answers), close];
  }
}

/** They stay in place from one deal of an old sheet to the next, so that the phone's keyboard stays up. */
class TotalsFields {
  /** @param {(value: string) => void} answer */
  constructor(answer) {
    const field = {
      inputmode: "numeric",
      autocomplete: "off",
      maxlength: 9,
      required: true,
      "aria-describedby": "pad-caption",
    };
    this.inputs = ["first", "second"].map((name) => html("input", { ...field, name }));
    this.names = this.inputs.map(() => html("span"));
    this.caption = html("p", { id: "pad-caption" });
    this.submit = html("button", { class: "gold", "data-action": "write" });
    const labels = this.inputs.map((input, seat) => html("label", {}, this.names[seat], input));
    this.element = html("form", { class: "typed" }, this.caption, ...labels, this.submit);
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      answer(this.typed);
    });
  }

  get typed() {
    return this.inputs.map(({ value }) => value.trim()).join(":");
  }

  /**
   * @param {PadPage} page
   * @param {PadQuestion} question
   */
  showing({ pad, words }, { caption, value }) {
    const values = value.split(value.includes(":") ? ":" : " ");
    this.inputs.forEach((input, seat) => {
      input.value = values[seat] ?? "";
      fill(this.names[seat], pad.sides[seat].name);
    });
    fill(this.caption, caption);
    fill(this.submit, words.write);
    return this.element;
  }
}

/**
 * @param {PadPage} page
 * @param {PadQuestion} question
 * @param {(value: string) => void} answer
 */
function oneField({ words }, { kind, title, value }, answer) {
  /** @type {Record<string, string | number>} */
  const own = kind === "day" ? { type: "date", name: "date" } : { inputmode: "numeric", name: "number", maxlength: 9 };
  const input = html("input", { value, required: true, autocomplete: "off", "aria-label": spoken(title) });
  setAttributes(input, own);
  const form = html(
    "form",
    { class: "typed" },
    input,
    html("button", { class: "gold", "data-action": "write" }, words.write),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    answer(input.value);
  });
  return form;
}

/** @param {PadAnswer} answer */
function line({ label, figure, player }) {
  const words = html("span", {}, player.length ? html("small", {}, player, " ") : null, label);
  return figure.length ? [words, " ", html("b", {}, figure)] : [words];
}

/**
 * @param {string} action
 * @param {Text} label
 * @param {() => void} onTap
 */
function plain(action, label, onTap) {
  return button({ class: "plain", "data-action": action }, onTap, label);
}
