/** What the page keeps until the server has it. test_scripts.py runs this. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Outbox } from "../../../bezique_tui/web/page/link/outbox.js";

const types = (outbox) => outbox.batch().map(({ type }) => type);

/** A visit that has said hello and sat down, and then sent these. */
function seated(...sent) {
  const outbox = new Outbox("first", null);
  outbox.add({ type: "hello" }, false);
  outbox.resume();
  for (const type of sent) outbox.add({ type }, true);
  return outbox;
}

const following = (outbox, visit) => new Outbox(visit, JSON.parse(JSON.stringify(outbox.leftover())));

test("a message is sent until it is acknowledged, and a late acknowledgement takes no other", () => {
  const outbox = seated("say", "move");
  outbox.acknowledge(2, 0);
  outbox.acknowledge(1, 0);
  assert.deepEqual([outbox.acknowledged, types(outbox)], [2, ["move"]]);
});

test("a new visit holds what is left until it is resumed, less what the last one turns out to have read", () => {
  const outbox = following(following(seated("say", "move"), "never answered"), "third");
  outbox.add({ type: "resign" }, true);
  outbox.add({ type: "sit" }, false);
  assert.deepEqual([outbox.previous, types(outbox)], ["first", ["sit"]]);
  outbox.acknowledge(1, 2);
  outbox.resume();
  assert.deepEqual(types(outbox), ["move", "resign"]);
});

test("what is forgotten is not carried over", () => {
  const outbox = seated("move");
  outbox.forget();
  assert.deepEqual(outbox.leftover().held, []);
});

test("a request stays under the server's limit", () => {
  const outbox = seated();
  for (let line = 0; line < 100; line++) outbox.add({ type: "say", text: "€".repeat(400) }, true);
  assert.ok(Buffer.byteLength(JSON.stringify(outbox.batch())) < 30_000);
  assert.throws(() => outbox.add({ type: "say", text: "x".repeat(9000) }, true), RangeError);
});
