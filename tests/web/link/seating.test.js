/** The page's way to the seat, as a state machine. test_scripts.py runs this. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { next, START } from "../../../bezique_tui/web/page/link/seating.js";
import { troubleOf } from "../../../bezique_tui/web/page/link/trouble.js";

const greeted = (fields = {}, leaving = false) => ({
  is: "greeted",
  greeting: { match: "first", taken: false, yours: false, ...fields },
  leaving,
});
const refused = (reason, wait = 0) => ({ is: "refused", reason, wait });
const typed = (code) => ({ name: "Åsa", code });
const submitted = (code) => ({ is: "submitted", typed: typed(code) });
const waited = (code) => ({ is: "waited", typed: typed(code) });
const [FREE, FULL, YOURS] = [greeted(), greeted({ taken: true }), greeted({ taken: true, yours: true })];
const [SEATED, LEAVE, TRY_AGAIN] = [{ is: "seated" }, { is: "leave" }, { is: "try_again" }];
const ANOTHER = greeted({ match: "second" });
const AT_THE_TABLE = [FREE, submitted("CODE"), SEATED];

/** The state after these happenings, with what the last of them does. */
function after(...happenings) {
  const [state, effects] = happenings.reduce(([state], happening) => next(state, happening), [START, []]);
  return { ...state, effects, does: effects.map((effect) => effect.do).join(" ") };
}

test("a newcomer fills in the form, and a known guest is seated without it", () => {
  assert.equal(after(FREE).at, "form");
  assert.deepEqual(after(FREE, submitted("CODE")).effects, [{ do: "sit", typed: typed("CODE") }]);
  assert.deepEqual(after(YOURS).effects, [{ do: "sit", typed: null }]);
  assert.equal(after(YOURS, SEATED).does, "begin resume");
});

test("a form that is sent twice asks once", () => {
  assert.equal(after(FREE, submitted("CODE"), submitted("CODE")).does, "");
});

test("after wrong codes the retry sends the code that is in the form by then, once", () => {
  const slowed = [FREE, submitted("OLD"), refused("SLOW_DOWN", 2)];
  assert.deepEqual(after(...slowed, waited("NEW")).effects, [{ do: "sit", typed: typed("NEW") }]);
  assert.equal(after(...slowed, waited("NEW"), refused("WRONG_CODE"), waited("NEW")).does, "");
  assert.equal(after(...slowed, FREE, waited("NEW")).does, "sit");
});

test("a form whose answer was lost is sent again, but not to another match", () => {
  assert.deepEqual(after(FREE, submitted("CODE"), FREE).effects, [{ do: "sit", typed: typed("CODE") }]);
  const { at, note, does } = after(FREE, submitted("CODE"), ANOTHER);
  assert.deepEqual([at, note, does], ["form", "OTHER_TERMS", "forget"]);
});

test("a full table, and a lost seat, follow the host to a free table", () => {
  assert.equal(after(FREE, submitted("CODE"), refused("TABLE_FULL")).at, "full");
  assert.equal(after(FULL, ANOTHER).at, "form");
  assert.equal(after(...AT_THE_TABLE, greeted({ match: "second", taken: true })).at, "full");
  assert.equal(after(...AT_THE_TABLE, ANOTHER).note, "OTHER_TERMS");
});

test("a tab that has been replaced forgets its card, and takes the seat back only when asked to", () => {
  const replaced = [...AT_THE_TABLE, YOURS, refused("TAKEN_OVER")];
  assert.equal(after(...replaced).does, "forget");
  assert.equal(after(...replaced, YOURS).does, "");
  assert.equal(after(...replaced, TRY_AGAIN, YOURS).does, "sit");
});

test("a player who has left stays away, once the host has heard all", () => {
  assert.equal(after(...AT_THE_TABLE, LEAVE, YOURS).does, "forget");
  const unheard = [...AT_THE_TABLE, LEAVE, greeted({ taken: true, yours: true }, true)];
  assert.equal(after(...unheard).does, "sit");
  assert.deepEqual([after(...unheard, SEATED).at, after(...unheard, SEATED).does], ["left", "resume"]);
});

test("from every state that can be reached, the player's buttons lead to a free seat", () => {
  const reasons = ["NEEDS_CODE", "WRONG_CODE", "SLOW_DOWN", "TABLE_FULL", "TAKEN_OVER", "MALFORMED"];
  const all = [FREE, FULL, YOURS, ANOTHER, SEATED, LEAVE, TRY_AGAIN, submitted("A"), waited("B")];
  const states = new Map([[JSON.stringify(START), START]]);
  for (const state of states.values()) {
    for (const happening of [...all, ...reasons.map((reason) => refused(reason))]) {
      const [reached] = next(state, happening);
      states.set(JSON.stringify(reached), reached);
    }
    const button = ["left", "replaced"].includes(state.at) ? [TRY_AGAIN] : [];
    const way = [...button, greeted({ match: "third" }), submitted("CODE")];
    assert.equal(way.reduce((state, happening) => next(state, happening)[0], state).at, "asking");
  }
  assert.equal(new Set([...states.values()].map(({ at }) => at)).size, 8);
});

test("the table is called closed only if the host has said so, and what waits is named", () => {
  const down = (...types) => ({ online: false, closed: false, unsent: types.map((type) => ({ type })) });
  assert.equal(troubleOf({ ...down("move"), online: true }, "playing"), null);
  assert.equal(troubleOf(down(), "over"), "no_answer");
  assert.equal(troubleOf({ ...down(), closed: true }, "over"), "host_left");
  assert.equal(troubleOf({ ...down(), closed: true }, "playing"), "host_left_match");
  assert.equal(troubleOf(down("open"), "playing"), "offline");
  assert.equal(troubleOf(down("say", "move"), "playing"), "unsent_move");
  assert.equal(troubleOf(down("rematch"), "over"), "unsent");
});
