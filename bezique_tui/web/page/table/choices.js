/** The declarations on offer, as buttons. */

import { button, html } from "../base/dom.js";
import { cardsIn, spoken, withCards } from "../base/words.js";

/** @import {Choice, HintLine} from "../../shown" */
/** @typedef {{choose: (choice: Choice) => void, point: (choice: Choice) => void}} Actions */

/** More than this lie closer, and the ways to make one declaration share a heading. */
export const FEW_CHOICES = 4;

/**
 * A star for the hint's best move, and for each of its others the points that it gives up.
 * @param {HintLine[]} advice
 * @param {string} move
 */
export function grade(advice, move) {
  const position = advice.findIndex((line) => line.move === move);
  if (position < 0) return "";
  return position === 0 ? "★" : advice[position].loss || "=";
}

/**
 * @param {Choice} choice
 * @param {string} text
 */
function described(choice, text) {
  return [
    html("span", {}, ...withCards(text)),
    choice.points === null ? null : html("b", {}, String(choice.points)),
    choice.remark ? html("small", {}, ...withCards(choice.remark)) : null,
    choice.forfeit ? html("small", { class: "forfeit" }, choice.forfeit) : null,
  ];
}

/**
 * @param {Choice} choice
 * @param {import("../base/dom.js").Child[]} content
 * @param {HintLine[]} advice
 * @param {Actions} actions
 */
function choiceButton(choice, content, advice, actions) {
  const graded = grade(advice, choice.move);
  const name = [spoken(choice.text), choice.points, choice.remark, choice.forfeit].filter(Boolean).join(", ");
  const attributes = { class: choice.points === null ? "plain" : "gold", "data-move": choice.move, "aria-label": name };
  const element = button(attributes, () => actions.choose(choice), ...content);
  if (graded) element.firstElementChild?.prepend(html("i", {}, graded));
  element.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && actions.point(choice));
  return element;
}

/**
 * The heading has the cards that all the ways share, and each button the rest.
 * @param {Choice[]} ways
 * @param {HintLine[]} advice
 * @param {Actions} actions
 */
function waysOfOne(ways, advice, actions) {
  const rests = ways.map((choice) => cardsIn(choice.text).cards);
  const { words, cards } = cardsIn(ways[0].text);
  const shared = [];
  for (const card of cards) {
    if (!rests.every((rest) => rest.length > 1 && rest.includes(card))) continue;
    shared.push(card);
    for (const rest of rests) rest.splice(rest.indexOf(card), 1);
  }
  const buttons = ways.map((choice, at) =>
    choiceButton(choice, [html("span", {}, ...withCards(rests[at].join(" ")))], advice, actions),
  );
  const heading = shared.length ? `${words} ${shared.join(" ")} +` : words;
  const title = html("p", { "aria-hidden": true }, ...described(ways[0], heading));
  return html("div", { class: "ways" }, title, ...buttons);
}

/**
 * @param {Choice[]} choices
 * @param {HintLine[]} advice
 * @param {Actions} actions
 */
export function choiceButtons(choices, advice, actions) {
  /** @type {Map<string, Choice[]>} */
  const declarations = new Map();
  for (const choice of choices) {
    const alike = [cardsIn(choice.text).words, choice.points, choice.remark, choice.forfeit].join("|");
    const key = choices.length > FEW_CHOICES ? alike : choice.move;
    declarations.set(key, [...(declarations.get(key) ?? []), choice]);
  }
  return [...declarations.values()].map((ways) =>
    ways.length > 1
      ? waysOfOne(ways, advice, actions)
      : choiceButton(ways[0], described(ways[0], ways[0].text), advice, actions),
  );
}
