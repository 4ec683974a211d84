/** The declarations on offer, as buttons. */

import { button, html, icon } from "../base/dom.js";
import { joined } from "../base/text.js";
import { word } from "../base/words.js";

/** @import {Choice, Grade} from "host/presenter/table/shown" */
/** @typedef {Record<"choose" | "point" | "mark", (move: string) => void>} Actions */

/**
 * @param {Choice} choice
 * @param {Grade | undefined} grade
 * @param {Actions} actions
 */
export function choiceLine({ move, text, points, remark, forfeit, other_ways }, grade, actions) {
  const name = joined([text, String(points ?? ""), remark, forfeit, grade?.text ?? ""], ", ");
  const element = button(
    { class: points === null ? "plain" : "gold", "data-move": move, "aria-label": name },
    () => actions.choose(move),
    html("span", {}, grade ? html("i", { class: "grade", "data-good": grade.good }, grade.text) : null, text),
    points === null ? null : html("b", {}, String(points)),
    remark ? html("small", {}, remark) : null,
    forfeit ? html("small", { class: "forfeit" }, forfeit) : null,
  );
  element.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && actions.point(move));
  const label = joined([text, word("other_ways")], ": ");
  const attributes = {
    class: "plain ways",
    "data-action": "other-ways",
    "aria-label": label,
    title: word("other_ways"),
  };
  const others = other_ways ? button(attributes, () => actions.mark(move), icon("ways")) : null;
  return html("div", { class: "choice" }, element, others);
}
