/** The form that a guest sits down with. It also says that the host is sought, or that the seat is taken. */

import { byId, fill, focusOn, redraw } from "../base/dom.js";
import { languageSwitch } from "../base/preferences.js";
import { stored } from "../base/storage.js";
import { language, word } from "../base/words.js";
import { beziqueCards } from "../table/ending.js";

/** @import {State, Typed} from "./seating.js" */

const ABOUT_THE_CODE = ["NEEDS_CODE", "WRONG_CODE", "SLOW_DOWN", "MALFORMED"];

export class Welcome {
  /**
   * @param {(typed: Typed) => void} sit
   * @param {() => void} tryAgain
   */
  constructor(sit, tryAgain) {
    this.name = /** @type {HTMLInputElement} */ (document.querySelector("input[name=name]"));
    this.code = /** @type {HTMLInputElement} */ (document.querySelector("input[name=code]"));
    this.sitButton = /** @type {HTMLElement} */ (document.querySelector("[data-action=sit]"));
    this.retryButton = /** @type {HTMLElement} */ (document.querySelector("[data-action=retry]"));
    this.name.value = stored("name") ?? "";
    /** Once the host has wanted another code, its field stays. */
    this.codeRefused = false;
    this.retryButton.addEventListener("click", tryAgain);
    byId("sit-form").addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.name.value.trim()) this.name.value = "";
      if (this.name.reportValidity()) sit(this.typed);
    });
    this.codeInLink = false;
  }

  get typed() {
    return { name: this.name.value.trim(), code: this.code.value.trim() };
  }

  /** @param {string} code from the link, if it had one */
  invite(code) {
    this.code.value = code;
    this.codeInLink = code !== "";
    this.codeRefused = false;
  }

  hide() {
    byId("welcome").hidden = true;
  }

  /** @param {State} state */
  show({ at, greeting, note, wait }) {
    const hasForm = at === "form" || at === "asking";
    const offer = hasForm || at === "full" ? greeting?.tables[language()] : null;
    const turnedAway = ABOUT_THE_CODE.includes(note ?? "");
    const isNews = turnedAway && byId("refusal").textContent === "";
    this.codeRefused ||= turnedAway;
    fill(byId("host"), offer?.title ?? word("looking"));
    byId("terms").textContent = offer?.terms ?? "";
    const reason = at === "full" ? "TABLE_FULL" : note;
    const refusal = reason ? word(reason, { seconds: wait }) : "";
    if (byId("refusal").textContent !== refusal) byId("refusal").textContent = refusal; // or it is read out again
    this.code.required = hasForm && (this.codeRefused || !(this.codeInLink || greeting?.known));
    byId("code-field").hidden = !this.code.required;
    byId("name-field").hidden = this.sitButton.hidden = !hasForm;
    this.retryButton.hidden = hasForm;
    redraw(byId("emblem-cards"), null, beziqueCards);
    redraw(byId("welcome-language"), null, languageSwitch);
    byId("welcome").hidden = false;
    if (isNews) focusOn(this.code);
  }
}
