/** The player's choice of language, looks and way of playing, and the switches that change them. */

import { button, html } from "./dom.js";
import { store, stored } from "./storage.js";
import { language, languages, translatePage, word } from "./words.js";

/** The values of each preference, in the order of its switch. */
export const CHOICES = {
  theme: ["automatic", "dark", "light"],
  pack: ["two_colours", "four_colours"],
  sort: ["by_suit", "by_rank"],
  speed: ["slow", "normal", "fast", "instant"],
  sound: ["off", "on"],
  quick_play: ["off", "on"],
  warning: ["off", "on"],
};
/** @type {Record<string, string>} where that is not the first value */
const DEFAULTS = { speed: "normal", sound: "on" };
const NAMES = /** @type {(keyof typeof CHOICES)[]} */ (Object.keys(CHOICES));
/** These have a line that says what they do. */
const EXPLAINED = ["quick_play", "warning"];

/** Sends "change" whenever the player has changed one. */
export const preferences = new EventTarget();

const prefersLight = matchMedia("(prefers-color-scheme: light)");
prefersLight.addEventListener("change", applyLooks);

/** @param {keyof typeof CHOICES} name */
export function preference(name) {
  return CHOICES[name].find((value) => value === stored(name)) ?? DEFAULTS[name] ?? CHOICES[name][0];
}

export function allPreferences() {
  return NAMES.map(preference);
}

export function applyLooks() {
  const automatic = prefersLight.matches ? "light" : "dark";
  const theme = preference("theme");
  document.documentElement.setAttribute("data-theme", theme === "automatic" ? automatic : theme);
  document.documentElement.setAttribute("data-pack", preference("pack"));
}

/**
 * @param {string} name
 * @param {string} current
 * @param {[string, string][]} options each value and its label
 */
function switchButtons(name, current, options) {
  return options.map(([value, label]) => {
    const attributes = { "data-action": `${name}-${value}`, "aria-pressed": String(value === current) };
    return button(attributes, () => change(name, value), label);
  });
}

/**
 * @param {string} name
 * @param {string} value
 */
export function change(name, value) {
  store(name, value);
  applyLooks();
  translatePage();
  preferences.dispatchEvent(new Event("change"));
}

export function languageSwitch() {
  return switchButtons("language", language(), languages());
}

/** @param {keyof typeof CHOICES} name */
export function preferenceSwitch(name) {
  const options = CHOICES[name].map((value) => /** @type {[string, string]} */ ([value, word(value)]));
  return switchButtons(name, preference(name), options);
}

/**
 * A row with a switch for the language, and one for each preference.
 * @param {boolean} withWarning it is given only against the bot
 */
export function settingRows(withWarning = true) {
  /** @type {(name: string, buttons: HTMLElement[]) => HTMLElement} */
  const row = (name, buttons) =>
    html(
      "div",
      { class: "setting" },
      html("p", {}, word(name), EXPLAINED.includes(name) ? html("small", {}, word(`${name}_text`)) : null),
      html("div", { class: "switch", role: "group", "aria-label": word(name) }, ...buttons),
    );
  const names = NAMES.filter((name) => withWarning || name !== "warning");
  return [row("language", languageSwitch()), ...names.map((name) => row(name, preferenceSwitch(name)))];
}
