/** The form for a new pad. Its names and its date are typed in, and go along with every choice. */

import { button, html, redraw } from "../base/dom.js";
import { newSecret } from "../base/storage.js";
import { form } from "../frame/parts.js";

/** @import {FormRow, FormShown} from "host/presenter/forms/shown" */

export const styles = ["pad.css"];

const MAX_NAME = 32;

/**
 * @param {HTMLElement} root
 * @param {FormShown} shown
 * @param {import("../frame/frame.js").Tab} tab
 */
export function draw(root, shown, tab) {
  /** @param {string} key */
  const typedIn = (key) => /** @type {HTMLInputElement} */ (root.querySelector(`[name=${key}]`)).value;
  const typed = () => ({ first: typedIn("first"), second: typedIn("second"), date: typedIn("date") });
  /** @type {(key: string, value: string) => void} */
  const set = (key, value) => tab.choose({ type: "set", typed: typed(), key, value });
  const nonce = newSecret();

  /** @param {FormRow} row */
  function control({ key, value, options, typing }) {
    if (!typing) return null;
    const field = { name: key, value, "data-action": `type-${key}` };
    if (typing.kind === "day") return html("input", { ...field, type: "date" });
    const input = html("input", { ...field, maxlength: MAX_NAME, autocomplete: "off", autocapitalize: "words" });
    input.addEventListener("focus", () => input.select());
    input.addEventListener("input", () => {
      const dealer = root.querySelector(`[name=dealer] [value=${key}]`);
      if (dealer && input.value.trim()) dealer.textContent = input.value;
    });
    const others = options.filter((option) => option.value !== value);
    const known = others.map((option, at) =>
      button(
        { class: "plain", "data-action": `${key}-${at}` },
        () => set(String(key), String(option.value)),
        option.text,
      ),
    );
    return html("div", { class: "naming" }, input, known.length ? html("div", { class: "whole" }, ...known) : null);
  }

  redraw(root, shown, () =>
    form(shown, { set, control, start: () => tab.choose({ type: "start", typed: typed(), nonce }) }),
  );
}
