/** A sentence from the host, which is a string or else a list of strings and cards: as it is seen, and as it is heard. */

/** @import {CardPart, Text} from "host/house/page/sentences" */
/** @import {Words} from "host/web/words" */

/** @type {Record<string, string>} each with the selector that keeps a phone from drawing it as an emoji */
const SIGNS = { clubs: "♣\ufe0e", diamonds: "♦\ufe0e", hearts: "♥\ufe0e", spades: "♠\ufe0e" };
const RIGHT_TO_LEFT = "[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}]";
/** Our own languages run from left to right, so this is a player's name. Left loose, it turns "0–1" beside it round. */
const OTHER_WAY = new RegExp(`(${RIGHT_TO_LEFT}(?:[ '’.\\u200c\\u200d-]{0,2}${RIGHT_TO_LEFT})*)`, "u");
/** A date, or a score such as "600–320". A browser would break the line after a dash in it. */
const FIGURE = /(\d{4}-\d\d-\d\d|\d{1,6}–\d{1,6})/;

/** @type {Record<string, Words>} by language */
export const catalogue = {};

export function currentWords() {
  return catalogue[document.documentElement.lang];
}

/**
 * @param {CardPart} card
 * @param {string | CardPart | undefined} next
 */
function cardName({ rank, suit, marks }, next) {
  const name = currentWords().cards[`${rank} ${suit}`.trim()];
  if (!rank && typeof next === "string" && next.startsWith(` ${name}`)) return ""; // "♠ spades" is said once
  return marks ? `${name} (${marks})` : name;
}

/**
 * With each card by its name: "queen of spades".
 * @param {Text} text
 */
export function spoken(text) {
  if (typeof text === "string") return text;
  return text.map((part, at) => (typeof part === "string" ? part : cardName(part, text[at + 1]))).join("");
}

/**
 * @param {string} tag
 * @param {string} text
 */
function holding(tag, text) {
  const element = document.createElement(tag);
  element.textContent = text;
  return element;
}

/**
 * @param {CardPart} card
 * @param {string} name
 */
function chip({ rank, suit, marks }, name) {
  const element = holding("span", (currentWords().ranks[rank] ?? "") + SIGNS[suit]);
  element.className = `chip ${suit}`;
  element.setAttribute("role", "img");
  element.setAttribute(name ? "aria-label" : "aria-hidden", name || "true");
  if (marks) element.append(holding("sub", marks));
  return element;
}

/**
 * The elements have names of their own, which no rule for a span reaches. The outer one keeps the text one item of a
 * flex box or a grid.
 * @param {string} text
 */
function withWholeFigures(text) {
  if (!FIGURE.test(text)) return text;
  const element = document.createElement("text-run");
  element.append(...text.split(FIGURE).map((part, at) => (at % 2 ? holding("no-break", part) : part)));
  return element;
}

/**
 * With each card as a small card.
 * @param {Text} text
 * @returns {(Node | string)[]}
 */
export function nodesOf(text) {
  if (typeof text === "string") {
    return text.split(OTHER_WAY).map((part, at) => (at % 2 ? holding("bdi", part) : withWholeFigures(part)));
  }
  return text.flatMap((part, at) =>
    typeof part === "string" ? nodesOf(part) : chip(part, cardName(part, text[at + 1])),
  );
}

/**
 * @param {Text[]} texts those that are empty are left out
 * @param {string} between
 * @returns {Text}
 */
export function joined(texts, between) {
  return texts
    .filter((text) => text.length)
    .flatMap((text) => [between, text].flat())
    .slice(1);
}
