/** The player's choice of language, looks and speed, and the switches that change them. */

import { button } from "./dom.js";
import { store, stored } from "./storage.js";
import { language, languages, translatePage, word } from "./words.js";

/** The values of each preference, the default first. */
export const CHOICES = {
  theme: ["automatic", "dark", "light"],
  pack: ["two_colours", "four_colours"],
  speed: ["normal", "slow", "fast", "instant"],
};

/** Sends "change" whenever the player has changed one. */
export const preferences = new EventTarget();

const prefersLight = matchMedia("(prefers-color-scheme: light)");
prefersLight.addEventListener("change", applyLooks);

/** @param {keyof typeof CHOICES} name */
export function preference(name) {
  return CHOICES[name].find((value) => value === stored(name)) ?? CHOICES[name][0];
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
function change(name, value) {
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
