/** Getting to the seat and back to it, as a state machine. It does no input or output: guest.js does. */

/** @import {Greeting} from "host/house/table/messages" */
/** @typedef {{name: string, code: string}} Typed */

/**
 * @typedef {object} State
 * @property {"looking" | "form" | "asking" | "full" | "returning" | "seated" | "replaced" | "left"} at
 * `asking` waits for the answer to the form, and `returning` for the answer to a token or key.
 * @property {Greeting | null} greeting the latest
 * @property {Typed | null} typed while `asking`
 * @property {string | null} note why the form is shown, as a key of the page's words
 * @property {number} wait with the note SLOW_DOWN, the seconds until the form is sent again
 */

/**
 * @typedef {{is: "greeted", greeting: Greeting, leaving: boolean}
 *   | {is: "submitted" | "waited", typed: Typed}
 *   | {is: "refused", reason: string, wait: number}
 *   | {is: "seated" | "leave" | "try_again"}} Happening
 * Every new visit begins with `greeted`. `try_again` is a button, or a link that has been scanned anew.
 */

/**
 * @typedef {{do: "sit", typed: Typed | null} | {do: "begin" | "resume" | "forget" | "send_leave" | "restart"}} Effect
 * `begin` readies the table for a new sitting. `resume` and `forget` are for what has not been sent.
 */

/** @type {State} */
export const START = { at: "looking", greeting: null, typed: null, note: null, wait: 0 };

/**
 * @param {State} state
 * @param {Happening} happening
 * @returns {[State, Effect[]]}
 */
export function next(state, happening) {
  const { at } = state;
  switch (happening.is) {
    case "greeted":
      return greeted(state, happening.greeting, happening.leaving);
    case "submitted":
      return at === "form" ? ask(state, happening.typed) : [state, []];
    case "waited":
      return at === "form" && state.note === "SLOW_DOWN" ? ask(state, happening.typed) : [state, []];
    case "refused":
      return refused(state, happening.reason, happening.wait);
    case "seated":
      return at === "left" ? [state, [{ do: "resume" }]] : [go(state, "seated"), [{ do: "begin" }, { do: "resume" }]];
    case "leave":
      return at === "seated" || at === "returning" ? [go(state, "left"), [{ do: "send_leave" }]] : [state, []];
    case "try_again":
      return [go(state, "looking"), [{ do: "restart" }]];
  }
}

/**
 * @param {State} state
 * @param {State["at"]} at
 * @param {Partial<State>} more
 * @returns {State}
 */
function go(state, at, more = {}) {
  return { ...START, greeting: state.greeting, at, ...more };
}

/**
 * @param {State} state
 * @param {Typed} typed
 * @returns {[State, Effect[]]}
 */
function ask(state, typed) {
  return [go(state, "asking", { typed }), [{ do: "sit", typed }]];
}

/**
 * @param {State} before
 * @param {Greeting} greeting
 * @param {boolean} leaving the host has not heard yet that the player has left
 * @returns {[State, Effect[]]}
 */
function greeted(before, greeting, leaving) {
  const state = { ...before, greeting };
  if (state.at === "replaced") return [state, []];
  if (state.at === "left") {
    // What the player did before leaving, such as resigning, must still reach the host.
    return [state, [greeting.yours && leaving ? { do: "sit", typed: null } : { do: "forget" }]];
  }
  if (greeting.yours) return [go(state, "returning"), [{ do: "sit", typed: null }]];
  if (greeting.taken) return [go(state, "full"), [{ do: "forget" }]];
  const otherMatch = before.greeting !== null && before.greeting.match !== greeting.match;
  if (otherMatch) return [go(state, "form", { note: "OTHER_TERMS" }), [{ do: "forget" }]];
  if (state.typed) return ask(state, state.typed);
  return [state.at === "form" ? state : go(state, "form"), [{ do: "forget" }]];
}

/**
 * @param {State} state
 * @param {string} reason
 * @param {number} wait
 * @returns {[State, Effect[]]}
 */
function refused(state, reason, wait) {
  if (state.at === "left") return [state, [{ do: "forget" }]];
  if (reason === "TAKEN_OVER") return [go(state, "replaced"), [{ do: "forget" }]];
  if (reason === "TABLE_FULL") return [go(state, "full"), [{ do: "forget" }]];
  return [go(state, "form", { note: reason, wait }), []];
}
