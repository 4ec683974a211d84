/** What a page says to be let in, as a state machine. test_scripts.py runs this. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { next, START } from "../../../bezique_tui/web/page/link/entering.js";

const opened = (code) => ({ is: "opened", code });
const confirmed = (code = null, answer = "") => ({ is: "confirmed", name: "Åsa", code, answer });
const answered = (fields = {}) => ({ is: "answered", form: { asks_code: false, wait: 0, match: "", ...fields } });
const [TERMS, ASKS_CODE, WAIT] = [answered({ match: "first" }), answered({ asks_code: true }), answered({ wait: 2 })];
const after = (...happenings) => happenings.reduce(next, START);

test("a link alone sends its code, and no name", () => {
  assert.deepEqual(after(opened("#CODE"), TERMS), { code: "#CODE", name: "", answer: "", match: "first" });
});

test("a confirmed form is sent until it is answered, with the match whose terms it showed", () => {
  const asked = [opened("#CODE"), TERMS, confirmed(null, "same")];
  assert.deepEqual(after(...asked), { code: "#CODE", name: "Åsa", answer: "same", match: "first" });
  const other = after(...asked, answered({ match: "second" }));
  assert.deepEqual(other, { code: "#CODE", name: "", answer: "", match: "second" });
});

test("a wrong code is tried once, and a typed one takes the link's place", () => {
  assert.equal(after(opened("#OLD"), ASKS_CODE).code, "");
  assert.equal(after(opened("#OLD"), ASKS_CODE, confirmed("new"), TERMS).code, "new");
});

test("a page that is told to wait sends the same again, or what has been confirmed since", () => {
  assert.deepEqual(after(ASKS_CODE, confirmed("old"), WAIT), after(ASKS_CODE, confirmed("old")));
  assert.equal(after(ASKS_CODE, confirmed("old"), WAIT, confirmed("new")).code, "new");
});

test("a moving key is sent until it is answered, and no longer", () => {
  assert.equal(after(opened("#KEY=0A"), WAIT).code, "#KEY=0A");
  assert.equal(after(opened("#KEY=0A"), TERMS).code, "");
});

test("once in, a page keeps only the code that the house has given, so it takes no later seat unasked", () => {
  const asked = [opened("#key=0a"), TERMS, confirmed("typed", "same")];
  assert.deepEqual(after(...asked, { is: "entered", code: "HOUSE" }), { ...START, code: "HOUSE" });
  assert.deepEqual(after(...asked, opened("#NEW")), { ...START, code: "#NEW" });
});
