/** A question from one player to the other, such as a take-back, with its answers. It holds up nothing. */

import { button, html } from "../base/dom.js";
import { word } from "../base/words.js";

/** @import {Asking} from "host/presenter/table/shown" */
/** @import {Game} from "./game.js" */

/** The requests that say yes and no. */
const REQUESTS = { take_back: ["allow", "decline"], review: ["review", "no_review"] };

/**
 * @param {Game} game
 * @param {Asking} asking
 */
export function askingParts(game, { about, own, text, detail }) {
  const [yes, no] = REQUESTS[about];
  /** @type {(action: string, label: string, request: string) => HTMLElement} */
  const answer = (action, label, request) => {
    // For the tap guard, an answer to a question that has changed is another button.
    const attributes = { class: request === yes ? "gold" : "plain", "data-action": action, "data-tap": text };
    return button(attributes, () => game.ask(request), word(label));
  };
  const answers = own
    ? [answer("withdraw", "withdraw", no)]
    : [answer("allow", about === "review" ? "agree" : "allow", yes), answer("decline", "decline", no)];
  return [html("p", {}, text, own ? null : html("small", {}, detail)), html("div", { class: "ways-on" }, ...answers)];
}
