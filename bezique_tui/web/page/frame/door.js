/** Coming in: the browser's token, what the link holds, and the form for a name and the code. */

import { byId, fill, focusOn, redraw } from "../base/dom.js";
import { languageSwitch } from "../base/preferences.js";
import { newSecret, store, stored } from "../base/storage.js";
import { beziqueCards } from "../table/ending.js";

/** @import {AtTheDoor} from "host/house/messages" */

/** Not the token of a host's table, which may have had this port and would be sent it. */
const TOKEN = "house_token";

export class Door {
  /** @param {() => void} knock sends the credentials */
  constructor(knock) {
    this.knock = knock;
    this.name = /** @type {HTMLInputElement} */ (document.querySelector("input[name=name]"));
    this.code = /** @type {HTMLInputElement} */ (document.querySelector("input[name=code]"));
    this.button = /** @type {HTMLElement} */ (document.querySelector("[data-action=sit]"));
    this.button.removeAttribute("data-word");
    this.name.value = stored("house_name") ?? "";
    /** Whether what the fields hold is to be tried. A wrong code is tried only once, since each makes everyone wait. */
    this.confirmed = false;
    this.key = "";
    this.timer = 0;
    this.readLink();
    byId("sit-form").addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.name.value.trim()) this.name.value = "";
      if (this.name.reportValidity()) this.tryNow();
    });
  }

  get isOpen() {
    return !byId("welcome").hidden;
  }

  /** What follows the # of the address: the code, or the key that moves seats here. */
  readLink() {
    const text = (new URLSearchParams(`text=${location.hash.slice(1)}`).get("text") ?? "").slice(0, 200);
    this.key = /^key=(.*)/i.exec(text)?.[1].toLowerCase() ?? "";
    this.code.value = this.key ? "" : text;
    this.code.required = !this.code.value;
    this.confirmed = Boolean(this.name.value && this.code.value);
  }

  tryNow() {
    this.confirmed = true;
    this.knock();
  }

  credentials() {
    // The token is stored before it is sent, so that nothing is lost if the answer is.
    if (!/^[0-9a-f]{32}$/.test(stored(TOKEN) ?? "")) store(TOKEN, newSecret());
    const typed = this.confirmed ? { name: this.name.value.trim(), code: this.code.value.trim() } : {};
    return { token: stored(TOKEN), key: this.key, ...typed };
  }

  /** @param {AtTheDoor} form */
  show({ title, text, button, refusal, asks_code, wait }) {
    clearTimeout(this.timer);
    if (wait) this.timer = setTimeout(() => this.knock(), 1000 * wait);
    else this.confirmed = false;
    fill(byId("host"), title);
    fill(byId("terms"), text);
    fill(byId("refusal"), refusal);
    fill(this.button, button);
    this.code.required ||= asks_code;
    byId("code-field").hidden = !this.code.required;
    redraw(byId("emblem-cards"), null, beziqueCards);
    redraw(byId("welcome-language"), null, languageSwitch);
    byId("welcome").hidden = false;
    if (asks_code && this.name.value) focusOn(this.code);
  }

  /**
   * The code stays in the address, where a bookmark or an icon on the home screen will have it.
   * @param {string} name
   * @param {string} code
   */
  close(name, code) {
    clearTimeout(this.timer);
    store("house_name", name);
    this.name.value = name;
    history.replaceState(history.state, "", `#${encodeURIComponent(code)}`);
    this.readLink();
    byId("welcome").hidden = true;
  }
}
