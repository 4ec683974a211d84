/** Coming in: the browser's token, what the link holds, and the form for a name and the code. */

import { button, byId, fill, focusOn, html, redraw } from "../base/dom.js";
import { languageSwitch } from "../base/preferences.js";
import { newSecret, store, stored } from "../base/storage.js";
import { next, START } from "../link/entering.js";
import { remember, remembered } from "../link/tab_storage.js";
import { beziqueCards } from "../table/ending.js";

/** @import {Welcome} from "host/house/page/messages" */
/** @import {NameQuestion} from "host/presenter/forms/name_question" */

const LONGEST_LINK = 400;

/** It is stored before it is sent, so that nothing is lost if the answer is. Release 1 had a host's under "token". */
function token() {
  const found = [stored("house_token"), stored("token")].find((each) => /^[0-9a-f]{32}$/.test(each ?? ""));
  store("house_token", found ?? newSecret());
  return stored("house_token");
}

/**
 * The form offers this name the next time that it is needed.
 * @param {string} name
 */
export function keepName(name) {
  store("house_name", name);
}

/**
 * @param {NameQuestion} question
 * @param {(answer: string) => void} choose
 */
export function questionParts({ text, answers }, choose) {
  const buttons = answers.map(({ answer, label }) =>
    button({ class: "plain", "data-action": `name-${answer}` }, () => choose(answer), label),
  );
  return [html("p", { role: "alert" }, text), ...buttons];
}

export class WelcomeForm {
  /** @param {() => void} knock sends the credentials */
  constructor(knock) {
    this.knock = knock;
    this.state = START;
    this.timer = 0;
    this.name = /** @type {HTMLInputElement} */ (document.querySelector("input[name=name]"));
    this.code = /** @type {HTMLInputElement} */ (document.querySelector("input[name=code]"));
    this.button = /** @type {HTMLElement} */ (document.querySelector("[data-action=sit]"));
    this.name.addEventListener("input", () => remember("typed name", this.name.value));
    this.readLink();
    byId("sit-form").addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.name.value.trim()) this.name.value = "";
      if (this.name.reportValidity()) this.confirm("");
    });
  }

  get isOpen() {
    return !byId("welcome").hidden;
  }

  readLink() {
    this.state = next(this.state, { is: "opened", code: location.hash.slice(0, LONGEST_LINK) });
  }

  /** @param {string} answer */
  confirm(answer) {
    const code = this.code.required ? this.code.value.trim() : null;
    const name = this.name.required ? this.name.value.trim() : "";
    this.state = next(this.state, { is: "confirmed", name, code, answer });
    this.knock();
  }

  credentials() {
    return { ...this.state, token: token(), address: location.origin + location.pathname };
  }

  /** @param {Welcome} form */
  show(form) {
    const { question, wait } = form;
    this.state = next(this.state, { is: "answered", form });
    clearTimeout(this.timer);
    if (wait) this.timer = setTimeout(this.knock, 1000 * wait);
    else this.code.required = form.asks_code;
    if (!this.isOpen) this.name.value = remembered("typed name") ?? stored("house_name") ?? stored("name") ?? "";
    if (form.name && remembered("typed name") === null) this.name.value = form.name;
    this.name.required = form.asks_name;
    fill(byId("host"), form.title);
    fill(byId("terms"), form.text);
    fill(byId("refusal"), form.refusal);
    fill(this.button, form.button);
    this.button.hidden = !form.button.length || question !== null;
    byId("name-field").hidden = !form.asks_name || question !== null;
    byId("code-field").hidden = !this.code.required;
    byId("name-question").hidden = question === null;
    redraw(byId("name-question"), question, () => (question ? questionParts(question, (it) => this.confirm(it)) : []));
    redraw(byId("emblem-cards"), null, beziqueCards);
    redraw(byId("welcome-language"), null, languageSwitch);
    byId("welcome").hidden = false;
    if (form.asks_code && (this.name.value || !form.asks_name)) focusOn(this.code);
  }

  /**
   * A served house's code stays in the address, where a bookmark or an icon on the home screen will have it.
   * @param {string} name
   * @param {string} code
   */
  close(name, code) {
    clearTimeout(this.timer);
    keepName(name);
    remember("typed name", null);
    this.code.value = "";
    history.replaceState(history.state, "", code ? `#${encodeURIComponent(code)}` : location.pathname);
    this.state = next(this.state, { is: "entered", code });
    redraw(byId("name-question"), null, () => []);
    byId("welcome").hidden = true;
  }
}
