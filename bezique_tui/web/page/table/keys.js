/** The keyboard at the table: the same keys as in the terminal. They press buttons, so the tap guard holds for them. */

import { byId, focusOn } from "../base/dom.js";
import { change, preference } from "../base/preferences.js";

/** @import {Game} from "./game.js" */

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
/** @type {Record<string, string>} */
const PANELS = { a: "aids", s: "sheet", l: "log", c: "chat", "?": "rules", m: "menu", q: "menu" };
/** @type {Record<string, string>} */
const TOOLS = { h: "[data-action=hint]", u: "[data-action=undo], [data-action=take-back]" };
/** For the cards of a hand, or the declarations. */
const PICKS = [..."1234567890yz"];

/** @param {Game} game */
export function listenToKeys(game) {
  addEventListener("keydown", (event) => {
    if (!game.shown || event.ctrlKey || event.metaKey || event.altKey) return;
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    const held =
      event.repeat && !(event.key in STEPS || event.key === "Tab" || event.target instanceof HTMLInputElement);
    if (held && (!dialog || event.key === "Enter" || event.key === " ")) return event.preventDefault();
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (dialog ? dialog.id === "ending" && atAnEnding(game, key) : atTheTable(game, key)) event.preventDefault();
  });
  addEventListener("keyup", (event) => {
    if (event.key === "Tab" && game.shown) game.prompt.rest(document.activeElement);
  });
}

/** @param {Element | null | undefined} element */
function press(element) {
  if (element instanceof HTMLElement) element.click();
}

/** Enter is then that button's own. */
function aButtonHasTheFocus() {
  return document.activeElement instanceof HTMLButtonElement;
}

/**
 * @param {Game} game
 * @param {string} key
 * @returns {boolean} whether the key meant something
 */
function atAnEnding(game, key) {
  if (key === "Enter" && !aButtonHasTheFocus()) press(document.querySelector("#ending [data-action=continue]"));
  else if (key === "r") press(document.querySelector("#ending [data-action=review]"));
  else if (key === "c" || key === "s") game.drawer.open(PANELS[key]);
  else return false;
  return true;
}

/**
 * @param {Game} game
 * @param {string} key
 * @returns {boolean} whether the key meant something
 */
function atTheTable(game, key) {
  const { prompt, question } = game;
  const all = (/** @type {string} */ selector) => [...document.querySelectorAll(selector)];
  const cards = [...all("#hand button"), ...all("#tabled button")];
  const moves = question?.marking ? all("#own button:not([data-barred]), #choices button") : all("#table [data-move]");
  const raised = moves.find((element) => element.getAttribute("data-move") === prompt.raised);
  if (key in STEPS && moves.length) {
    const at = moves.indexOf(raised ?? /** @type {Element} */ (document.activeElement));
    prompt.rest(moves.at(at < 0 ? Math.min(0, STEPS[key]) : (at + STEPS[key]) % moves.length));
  } else if (PICKS.includes(key)) {
    const listed = question?.declaring && !question.marking;
    const chosen = (listed ? moves : cards)[PICKS.indexOf(key)];
    if (!listed || chosen === raised || question.at_once) press(chosen);
    prompt.rest(chosen);
  } else if (key === "Enter" && !aButtonHasTheFocus()) {
    press(raised ?? document.querySelector("#prompt [data-action=continue]"));
  } else if (key === "Escape") {
    press(document.querySelector("[data-action=all-declarations]"));
  } else if (key === "u" && game.shown?.asking) {
    focusOn(byId("asking").querySelector("button"));
  } else if (key in TOOLS) {
    press(byId("tools").querySelector(TOOLS[key]));
  } else if (key === "o") {
    change("sort", preference("sort") === "by_rank" ? "by_suit" : "by_rank");
  } else if (key in PANELS) {
    game.drawer.open(PANELS[key]);
  } else {
    return false;
  }
  return true;
}
