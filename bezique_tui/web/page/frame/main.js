/** The page of `bezique serve`: it comes in at the door, and then shows whichever screen or table the tab has open. */

import { byId } from "../base/dom.js";
import { closeNotice, showNotice } from "../base/notice.js";
import { applyLooks, preferences } from "../base/preferences.js";
import { loadWords, translatePage, word } from "../base/words.js";
import { Link } from "../link/link.js";
import { Game } from "../table/game.js";
import { Door } from "./door.js";
import { Frame } from "./frame.js";
import { Places } from "./places.js";

/** @import {AtTable, Entered, Moved} from "host/house/messages" */

/** Of what may wait to be sent, the player need only hear of these. */
const DEEDS = ["move", "choose", "say", "resign", "rematch"];

let atTable = false;
/** The place that this visit began at. */
let firstPlace = "";
let lastTold = "";
let ownRelease = "";

const link = new Link({ hello, onMessage, onChange: showTrouble });
const places = new Places(onPlace, () => frame.cancelDialog());
const game = new Game(
  (message) => link.send(message),
  () => places.back(),
  { review: (match, deal) => places.go(deal ? `review/${match}/${deal}` : `review/${match}`, false) },
);
const door = new Door(() => link.sendNow(hello()));
const frame = new Frame({
  choose: (choice) => choose(choice, false),
  chooseOrWait: (choice) => choose(choice, true),
  unsent: () =>
    link.unsent.filter(({ type, place }) => type === "choose" && place === frame.place).map(({ choice }) => choice),
  go: (place, replace = false) => places.go(place, replace),
  back: () => places.back(),
});

/** What has not been sent was done at the places that the tab was at then, so a visit begins at the first of them. */
function hello() {
  firstPlace = String(link.unsent.find(({ type }) => type === "go")?.origin ?? places.current);
  return { type: "enter", ...door.credentials(), place: firstPlace, preferences: game.preferences };
}

/**
 * @param {object} choice
 * @param {boolean} mayWait
 */
function choose(choice, mayWait) {
  link.send({ type: "choose", place: frame.place, choice, mayWait });
  return true;
}

/** @param {any} message */
function onMessage(message) {
  switch (message.type) {
    case "door":
      leaveTable();
      frame.hide();
      return door.show(message);
    case "entered":
      return onEntered(message);
    case "moved":
      return onMoved(message);
    case "told":
      lastTold = message.text;
      return frame.tell(message.text);
    case "showing":
      if (message.place !== places.current) return;
      leaveTable();
      return frame.show(message, places.depth);
    case "at_table":
      return onTable(message);
  }
  if (!atTable) return;
  if (message.type === "table") frame.hide();
  game.receive(message);
  showTrouble();
}

/** @param {Entered} entered */
function onEntered({ name, code, release }) {
  door.close(name, code);
  ownRelease ||= release;
  if (release !== ownRelease) return location.reload();
  link.resume();
  if (firstPlace !== places.current) link.send({ type: "go", origin: firstPlace, place: places.current });
}

/** @param {Moved} moved */
function onMoved({ origin, place, how }) {
  if (origin !== places.current) return;
  if (how === "rename") frame.rename(place);
  else if (how !== "back") awaitScreen();
  if (how !== "back") places.follow(place, how !== "push");
  else if (places.depth) places.back();
  else showNotice("Bezique", lastTold, [[word("retry"), "retry", () => onPlace(origin)]]);
}

/** @param {AtTable} message */
function onTable({ place }) {
  if (place !== places.current) return;
  atTable = true;
  game.begin();
}

/** @param {string} origin the place that the player has left */
function onPlace(origin) {
  awaitScreen();
  link.send({ type: "go", origin, place: places.current });
}

function awaitScreen() {
  closeNotice();
  leaveTable();
  frame.wait();
}

function leaveTable() {
  if (atTable) game.clear();
  atTable = false;
}

function showTrouble() {
  const trouble = troubleWithLink();
  game.setLink(trouble, link.unsent);
  const text = trouble && !game.shown?.result ? word(trouble) : ""; // a result says it in its own place
  if (byId("offline").textContent !== text) byId("offline").textContent = text;
  byId("offline").hidden = !text;
}

/** A key of the page's words. */
function troubleWithLink() {
  if (link.online) return null;
  if (link.unsent.some(({ type }) => DEEDS.includes(type))) return "house_unsent";
  return link.closed ? "house_stopped" : "house_offline";
}

applyLooks();
await loadWords();
translatePage();
preferences.addEventListener("change", () => {
  if (door.isOpen) return link.sendNow(hello());
  link.send({ type: "set_preferences", preferences: game.preferences });
  if (atTable) game.sendPreferences();
  game.draw();
  frame.draw();
  showTrouble();
});
addEventListener("hashchange", () => {
  door.readLink();
  link.restart();
});
byId("starting").remove();
frame.wait();
link.start();
