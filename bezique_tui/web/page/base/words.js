/** The page's words, which come from the host's catalogue. */

import { html } from "./dom.js";
import { stored } from "./storage.js";
import { catalogue, currentWords, spoken } from "./text.js";

/** @import {Text} from "host/house/page/sentences" */

export async function loadWords() {
  Object.assign(catalogue, await (await fetch("words.json")).json());
}

/** @returns {[string, string][]} each language's code and its own name */
export function languages() {
  return Object.entries(catalogue).map(([code, words]) => [code, words.name]);
}

/** The one chosen with the switch, or else the first of the browser's that the host knows. */
export function language() {
  const wanted = [stored("language") ?? "", ...navigator.languages].map((tag) => tag.split("-")[0].toLowerCase());
  return wanted.find((code) => Object.keys(catalogue).includes(code)) ?? "en";
}

/**
 * @param {string} key
 * @param {Record<string, Text | number>} facts
 */
export function word(key, facts = {}) {
  const told = (/** @type {string} */ name) =>
    typeof facts[name] === "number" ? String(facts[name]) : spoken(facts[name] ?? "");
  return currentWords().texts[key].replace(/\{(\w+)\}/g, (_, name) => told(name));
}

/**
 * Like `word`, but the cards in what is filled in stay cards.
 * @param {string} key
 * @param {Record<string, Text>} facts
 * @returns {Text}
 */
export function sentence(key, facts) {
  return currentWords()
    .texts[key].split(/\{(\w+)\}/)
    .flatMap((part, at) => (at % 2 ? facts[part] : part));
}

export function translatePage() {
  document.documentElement.lang = language();
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = word(element.getAttribute("data-word") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", word(element.getAttribute("data-label") ?? ""));
  }
}

/** @param {import("host/presenter/table/shown").Paragraph} paragraph */
export function paragraph({ text, ink }) {
  return html("p", { class: ink || null }, text);
}
