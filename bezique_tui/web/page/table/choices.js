/** The declarations on offer, as buttons. */

import { button, html } from "../base/dom.js";
import { joined } from "../base/text.js";

/** @import {Choice, HintLine} from "host/presenter/table/shown" */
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
 * @param {import("host/web/sentences").Text} text
 */
function described(choice, text) {
  return [
    html("span", {}, text),
    choice.points === null ? null : html("b", {}, String(choice.points)),
    choice.remark ? html("small", {}, choice.remark) : null,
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
  const name = joined([choice.text, String(choice.points ?? ""), choice.remark, choice.forfeit], ", ");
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
  const cardsOf = (/** @type {Choice} */ { text }) => [text].flat().filter((part) => typeof part !== "string");
  const rests = ways.map(cardsOf);
  const shared = [];
  for (const card of cardsOf(ways[0])) {
    const places = rests.map((rest) => rest.findIndex((each) => JSON.stringify(each) === JSON.stringify(card)));
    if (places.includes(-1) || rests[0].length === 1) continue;
    shared.push([card]);
    for (const [at, rest] of rests.entries()) rest.splice(places[at], 1);
  }
  const buttons = ways.map((choice, at) =>
    choiceButton(
      choice,
      [
        html(
          "span",
          {},
          joined(
            rests[at].map((card) => [card]),
            " ",
          ),
        ),
      ],
      advice,
      actions,
    ),
  );
  const heading = joined([ways[0].short_text, ...shared, shared.length ? "+" : ""], " ");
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
    const alike = JSON.stringify([choice.short_text || choice.move, choice.points, choice.remark, choice.forfeit]);
    const key = choices.length > FEW_CHOICES ? alike : choice.move;
    declarations.set(key, [...(declarations.get(key) ?? []), choice]);
  }
  return [...declarations.values()].map((ways) =>
    ways.length > 1
      ? waysOfOne(ways, advice, actions)
      : choiceButton(ways[0], described(ways[0], ways[0].text), advice, actions),
  );
}
