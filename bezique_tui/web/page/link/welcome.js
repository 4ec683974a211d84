/** The form that a guest sits down with. */

import { byId, focusOn, redraw } from "../base/dom.js";
import { languageSwitch } from "../base/preferences.js";
import { stored } from "../base/storage.js";
import { language, word } from "../base/words.js";
import { beziqueCards } from "../table/ending.js";

/** @import {Greeting, Refused} from "host/web/messages" */

export class Welcome {
  /** @param {(name: string, code: string) => void} sit */
  constructor(sit) {
    /** @type {Greeting | null} */
    this.greeting = null;
    /** @type {Refused | null} */
    this.refused = null;
    this.name = /** @type {HTMLInputElement} */ (document.querySelector("input[name=name]"));
    this.code = /** @type {HTMLInputElement} */ (document.querySelector("input[name=code]"));
    this.name.value = stored("name") ?? "";
    byId("sit-form").addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.name.value.trim()) this.name.value = "";
      if (this.name.reportValidity()) sit(this.name.value.trim(), this.code.value.trim());
    });
  }

  /**
   * @param {Greeting} greeting
   * @param {string} code from the link, if it had one
   * @param {Refused | null} refused
   */
  show(greeting, code, refused) {
    this.greeting = greeting;
    this.refused = refused;
    const turnedAway = refused !== null && refused.reason !== "OTHER_TERMS";
    if (!refused) this.code.value = code;
    // A guest from an earlier match is asked for the code only if the host turns out not to know them.
    this.code.required = turnedAway || (code === "" && stored("seated") === null);
    byId("code-field").hidden = !this.code.required;
    byId("welcome").hidden = false;
    this.draw();
    if (turnedAway) focusOn(this.code);
  }

  hide() {
    byId("welcome").hidden = true;
  }

  draw() {
    if (!this.greeting) return;
    const { title, terms } = this.greeting.tables[language()];
    byId("host").textContent = title;
    byId("terms").textContent = terms;
    const reason = this.refused?.reason ?? (this.greeting.taken ? "TABLE_FULL" : null);
    byId("refusal").textContent = reason && word(reason, { seconds: this.refused?.wait ?? 0 });
    byId("sit-form").classList.toggle("taken", this.greeting.taken);
    redraw(byId("emblem-cards"), null, beziqueCards);
    redraw(byId("welcome-language"), null, languageSwitch);
  }
}
