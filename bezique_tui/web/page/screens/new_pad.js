/** The form for a new pad. Its names and its date are typed in, and go along with every choice. */

import { button, html, redraw } from "../base/dom.js";
import { draftField, typeIn } from "../base/drafts.js";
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
  const field = (key) => /** @type {HTMLInputElement} */ (root.querySelector(`[name=${key}]`));
  const typed = () => ({ first: field("first").value, second: field("second").value, date: field("date").value });
  /** @type {(key: string, value: string) => void} */
  const set = (key, value) => tab.chooseOrWait({ type: "set", typed: typed(), key, value });
  const nonce = newSecret();

  /**
   * Choosing the other side's player makes the two change places.
   * @param {string} key
   * @param {string} name
   */
  function choosePlayer(key, name) {
    const [own, other] = [field(key), field(key === "first" ? "second" : "first")];
    if (other.value.trim().toLowerCase() === name.toLowerCase()) typeIn(other, own.value);
    typeIn(own, name);
    set(key, name);
  }

  /** @param {FormRow} row */
  function control({ key, value, options, typing }) {
    if (!typing) return null;
    const common = { name: String(key), value };
    if (typing.kind === "day") return draftField("new-pad", { ...common, type: "date" });
    const input = draftField("new-pad", {
      ...common,
      maxlength: MAX_NAME,
      autocomplete: "off",
      autocapitalize: "words",
    });
    input.addEventListener("focus", () => input.select());
    input.addEventListener("input", () => nameDealer(input));
    const others = options.filter((option) => option.value !== value);
    const known = others.map((option, at) =>
      button(
        { class: "plain", "data-action": `${key}-${at}` },
        () => choosePlayer(String(key), String(option.value)),
        option.text,
      ),
    );
    return html("div", { class: "naming" }, input, known.length ? html("div", { class: "whole" }, ...known) : null);
  }

  /** @param {HTMLInputElement} input */
  function nameDealer({ name, value }) {
    const dealer = root.querySelector(`[name=dealer] [value=${name}]`);
    if (dealer && value.trim()) dealer.textContent = value;
  }

  redraw(root, shown, () =>
    form(shown, { set, control, start: () => tab.choose({ type: "start", typed: typed(), nonce }) }),
  );
  for (const key of ["first", "second"]) nameDealer(field(key));
}
