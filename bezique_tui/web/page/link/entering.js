/** What a page says to be let in, as a state machine. It does no input or output: frame/welcome.js does. */

/** @import {Welcome} from "host/house/page/messages" */

/**
 * @typedef {object} Entering all that is sent, besides the token, at each try
 * @property {string} code from the link or its field: a code, a moving key or a whole invitation
 * @property {string} name only from when the form is confirmed until it is answered, so nobody is seated unasked
 * @property {string} answer to a question about the name
 * @property {string} match whose terms are on show
 */

/**
 * @typedef {{is: "opened" | "entered", code: string}
 *   | {is: "confirmed", name: string, code: string | null, answer: string}
 *   | {is: "answered", form: Welcome}} Happening
 * `opened` is a link. In `confirmed`, the code is null and the name empty if it was not asked for.
 */

/** @type {Entering} */
export const START = { code: "", name: "", answer: "", match: "" };

/**
 * @param {Entering} state
 * @param {Happening} happening
 * @returns {Entering}
 */
export function next(state, happening) {
  switch (happening.is) {
    case "opened":
    case "entered":
      return { ...START, code: happening.code };
    case "confirmed":
      return { ...state, name: happening.name, code: happening.code ?? state.code, answer: happening.answer };
    case "answered":
      return happening.form.wait ? state : answered(state, happening.form);
  }
}

/**
 * A wrong code is tried only once, since each try makes everyone wait. A moving key is spent by its first.
 * @param {Entering} state
 * @param {Welcome} form
 */
function answered(state, form) {
  const isUsedUp = form.asks_code || /key=/i.test(state.code);
  return { ...START, code: isUsedUp ? "" : state.code, match: form.match };
}
