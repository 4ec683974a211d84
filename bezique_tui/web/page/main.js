/** The page of a host's table: it runs the state machine of link/seating.js, and shows the state that it is in. */

import { byId } from "./base/dom.js";
import { closeNotice, showNotice } from "./base/notice.js";
import { applyLooks, preferences } from "./base/preferences.js";
import { newSecret, store, stored } from "./base/storage.js";
import { language, loadWords, translatePage, word } from "./base/words.js";
import { Link } from "./link/link.js";
import { next, START } from "./link/seating.js";
import { remember, remembered } from "./link/tab_storage.js";
import { troubleOf } from "./link/trouble.js";
import { Welcome } from "./link/welcome.js";
import { Game } from "./table/game.js";

/** @import {Ended} from "host/house/table/messages" */
/** @import {Effect, Happening} from "./link/seating.js" */

/** After so long a pause in the typing, a code that waits to be tried again is taken as whole. */
const TYPING = 1000;

let state = START;
let waitTimer = 0;
let typedAt = 0;

const link = new Link({ hello, onMessage, onChange: show });
const game = new Game(
  (message) => link.send(message),
  () => happen({ is: "leave" }),
);
const welcome = new Welcome((typed) => happen({ is: "submitted", typed }), tryAgain);

/** What follows the # of the address: a join code, or the key that gives a guest their seat back. */
function invitation() {
  const text = new URLSearchParams(`text=${location.hash.slice(1)}`).get("text") ?? "";
  const key = /^key=(.*)/i.exec(text)?.[1];
  return key === undefined ? { code: text.slice(0, 200), key: null } : { code: "", key: key.slice(0, 200) };
}

function hello() {
  return { type: "hello", token: stored("token"), key: invitation().key };
}

function tryAgain() {
  happen({ is: "try_again" });
}

/** @param {any} message */
function onMessage(message) {
  switch (message.type) {
    case "greeting":
      return happen({ is: "greeted", greeting: message, leaving: link.unsent.some(({ type }) => type === "leave") });
    case "refused":
      return happen({ is: "refused", reason: message.reason, wait: message.wait });
    case "seated":
      store("token", message.token);
      remember("ticket", message.ticket);
      history.replaceState(history.state, "", location.pathname);
      welcome.invite("");
      return happen({ is: "seated" });
    case "ended":
      return tellOfEnd(message);
  }
  if (state.at !== "seated") return;
  game.receive(message);
  if (message.type !== "table") return;
  if (game.shown?.result) store("ended", message.match);
  show();
}

/** @param {Happening} happening */
function happen(happening) {
  const before = state;
  const [after, effects] = next(state, happening);
  state = after;
  effects.forEach(carryOut);
  if (state.at !== before.at) enter(before.at);
  show();
}

/** @param {Effect} effect */
function carryOut(effect) {
  switch (effect.do) {
    case "sit":
      return sit(effect.typed);
    case "begin":
      return game.begin();
    case "resume":
      return link.resume();
    case "forget":
      return link.forget();
    case "send_leave":
      return link.send({ type: "leave" });
    case "restart":
      remember("ticket", null);
      return link.restart();
  }
}

/** @param {import("./link/seating.js").Typed | null} typed */
function sit(typed) {
  // The token is stored before it is sent, so that the seat is not lost if the answer is.
  if (!/^[0-9a-f]{32}$/.test(stored("token") ?? "")) store("token", newSecret());
  if (typed) {
    store("name", typed.name);
    remember("ticket", null);
  }
  link.sendNow({
    type: "sit",
    name: typed?.name ?? "",
    token: stored("token"),
    code: typed?.code || null,
    key: invitation().key,
    ticket: remembered("ticket"),
    preferences: game.preferences,
  });
}

/**
 * What is done once, on coming to a state.
 * @param {typeof state.at} from
 */
function enter(from) {
  const { shown, summary } = game;
  clearTimeout(waitTimer);
  if (state.note === "SLOW_DOWN") waitTimer = setTimeout(endWait, 1000 * state.wait);
  if (state.at === "seated" || state.at === "returning") return;
  game.clear();
  if (from === "replaced" || from === "left") closeNotice();
  // The host has gone on to another match while the player read the last summary of this one.
  if (shown?.result && summary && state.at !== "left") tell(shown.result.won, shown.result.line);
  if (state.at === "replaced") standUp("taken_over", "taken_over_text", "play_here");
  if (state.at === "left") standUp("left", shown?.result ? "thanks" : "left_text", "sit_again");
}

function endWait() {
  if (Date.now() - typedAt < TYPING) waitTimer = setTimeout(endWait, TYPING);
  else happen({ is: "waited", typed: welcome.typed });
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} answer
 */
function standUp(title, text, answer) {
  showNotice(word(title), word(text), [[word(answer), "return", tryAgain]]);
}

/**
 * A match has ended without this page's showing it.
 * @param {Ended} ended
 */
function tellOfEnd({ match, won, lines }) {
  if (stored("ended") === match) return;
  store("ended", match);
  if (game.table?.match === match) game.clear();
  tell(won, lines[language()]);
  show();
}

/**
 * @param {boolean} won
 * @param {import("host/house/sentences").Text} result
 */
function tell(won, result) {
  const goOn = () => (state.at === "left" || state.at === "replaced") && tryAgain();
  showNotice(word(won ? "won" : "over"), result, [[word("continue"), "read", goOn]]);
}

function show() {
  const standing = state.at === "replaced" || state.at === "left";
  const stuck = !link.online && !game.table && !standing;
  if (stuck || ["form", "asking", "full"].includes(state.at)) welcome.show(state);
  else welcome.hide();
  showTrouble();
}

function showTrouble() {
  const match = game.shown ? (game.shown.result ? "over" : "playing") : "none";
  const trouble = troubleOf(link, match);
  game.setLink(trouble, link.unsent);
  const text = trouble && match !== "over" ? word(trouble) : ""; // a result says it in its own place
  if (byId("offline").textContent !== text) byId("offline").textContent = text;
  byId("offline").hidden = !text;
}

applyLooks();
await loadWords();
translatePage();
preferences.addEventListener("change", () => {
  if (state.at === "seated" || state.at === "returning") game.sendPreferences();
  game.draw();
  show();
});
addEventListener("hashchange", () => {
  welcome.invite(invitation().code);
  tryAgain();
});
byId("sit-form").addEventListener("input", () => {
  typedAt = Date.now();
});
if (invitation().key) remember("ticket", null);
welcome.invite(invitation().code);
byId("starting").remove();
show();
link.start();
