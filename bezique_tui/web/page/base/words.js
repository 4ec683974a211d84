/** The page's words, which come from the host's catalogue, and how cards are shown inside a sentence. */

import { html } from "./dom.js";
import { stored } from "./storage.js";

/** @type {Record<string, import("../../shown").Words>} */
let catalogue = {};

/** @type {Record<string, string>} */
const SUITS = { "♣": "clubs", "♦": "diamonds", "♥": "hearts", "♠": "spades" };
/** A card or a suit, and the marks that tell a card from its twin: "Q♠(M4)". */
const CARD = /((?:10|Kn|[789AEKQDJ])?[♣♦♥♠](?:\([A-Z47]+\))?)/;
/** Keeps a phone from drawing a suit as an emoji. */
const AS_TEXT = "\ufe0e";

export async function loadWords() {
  catalogue = await (await fetch("words.json")).json();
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
 * @param {Record<string, string | number>} facts
 */
export function word(key, facts = {}) {
  return catalogue[document.documentElement.lang].texts[key].replace(/\{(\w+)\}/g, (_, name) => String(facts[name]));
}

/** @param {number} rank from 0 for the seven */
export function rankLetter(rank) {
  return catalogue[document.documentElement.lang].ranks[rank];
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

/**
 * A sentence as it is read aloud: "Q♠" becomes "queen of spades".
 * @param {string} text
 */
export function spoken(text) {
  const names = catalogue[document.documentElement.lang].cards;
  return text.replace(new RegExp(CARD, "g"), (found) => {
    const [card, marks] = found.split(/[()]/);
    return (names[card] ?? card) + (marks ? ` (${marks})` : "");
  });
}

/**
 * A sentence with each card in it as a small card.
 * @param {string} text
 */
export function withCards(text) {
  return text.split(CARD).map((part, position) => {
    if (position % 2 === 0) return part;
    const [card, marks] = part.split(/[()]/);
    const attributes = { class: `chip ${SUITS[card.slice(-1)]}`, role: "img", "aria-label": spoken(part) };
    return html("span", attributes, card + AS_TEXT, marks ? html("sub", {}, marks) : null);
  });
}

/**
 * The words before a sentence's first card, and its cards.
 * @param {string} text
 */
export function cardsIn(text) {
  const parts = text.split(CARD);
  return { words: parts[0].trim(), cards: parts.filter((_, position) => position % 2 === 1) };
}

/** @param {import("../../shown").Paragraph} paragraph */
export function paragraph({ text, ink }) {
  return html("p", { class: ink || null }, ...withCards(text));
}
