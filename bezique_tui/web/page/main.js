/** The page: it gets let in to the house, and then shows whichever screen or table the tab has open. */

import { byId } from "./base/dom.js";
import { closeNotice, showNotice } from "./base/notice.js";
import { applyLooks, preferences } from "./base/preferences.js";
import { loadWords, translatePage, word } from "./base/words.js";
import { flashBanner, showBanner } from "./frame/banner.js";
import { Frame } from "./frame/frame.js";
import { Places } from "./frame/places.js";
import { keepScreenOn } from "./frame/screen_on.js";
import { showWarning } from "./frame/warning.js";
import { WelcomeForm } from "./frame/welcome.js";
import { Link } from "./link/link.js";
import { Game } from "./table/game.js";

/** @import {AtTable, Entered, Moved} from "host/house/page/messages" */
/** @import {Message} from "./link/outbox.js" */

/** Of what may wait to be sent, the player need only hear of these. */
const DEEDS = ["move", "choose", "say", "ask", "resign", "rematch"];
/** At a table, these answer what is on show just now. */
const CANNOT_WAIT = ["undo", "hint", "mark", "marking", "go_on"];
/** These do not say which step they take, so a second one is not sent until the first has arrived. */
const STEPS = ["undo", "go_on"];
/** Milliseconds for which the banner says that something was not done. */
const NOT_DONE_TIME = 6000;

let atTable = false;
/** The place that this channel began at. */
let firstPlace = "";
let lastTold = "";
/** The player has done nothing since, so it explains where the house leads next. */
let justTold = false;
/** The house has sent the tab back, and the browser is on its way there. */
let sentBack = false;
let ownRelease = "";
/** A timer, while the banner says that something was not done. */
let notDone = 0;

const link = new Link({ hello, onMessage, onChange: showTrouble });
const places = new Places(onPlace, () => frame.cancelDialog());
const game = new Game(
  sendFromTable,
  () => places.back(),
  (match, deal) => places.go(deal ? `review/${match}/${deal}` : `review/${match}`, false),
);
const welcome = new WelcomeForm(() => link.sendNow(hello()));
const frame = new Frame({
  choose: (choice) => send({ type: "choose", place: frame.place, choice }, false),
  chooseOrWait: (choice) => send({ type: "choose", place: frame.place, choice }, true),
  online: () => link.online,
  unsent: () =>
    link.unsent.filter(({ type, place }) => type === "choose" && place === frame.place).map(({ choice }) => choice),
  go: (place, replace = false) => places.go(place, replace),
  back: () => places.back(),
});

/** What has not been sent was done at the places that the tab was at then, so a channel begins at the first of them. */
function hello() {
  firstPlace = String(link.unsent.find(({ type }) => type === "go")?.origin ?? places.current);
  return { type: "enter", ...welcome.credentials(), place: firstPlace, preferences: game.preferences };
}

/**
 * While the link is down, what cannot wait is refused. If such a choice was already on its way, so is every later one
 * on that screen, since the player has not seen what it led to.
 * @param {Message} message
 * @param {boolean} mayWait
 * @returns {boolean} whether it will be sent
 */
function send(message, mayWait) {
  justTold = false;
  const behindUrgent = link.unsent.some(({ urgent, place }) => urgent && place && place === message.place);
  if (link.online || (mayWait && !behindUrgent)) {
    link.send(mayWait ? message : { ...message, urgent: true });
    return true;
  }
  clearTimeout(notDone);
  notDone = setTimeout(() => {
    notDone = 0;
    showTrouble();
  }, NOT_DONE_TIME);
  showTrouble();
  flashBanner();
  return false;
}

/** @param {Message} message */
function sendFromTable(message) {
  const { type, summary } = message;
  if (summary) return link.send(message); // the page has closed the summary by itself
  if (link.online && STEPS.includes(type) && link.unsent.some((each) => each.type === type && each.urgent)) return;
  send(message, !CANNOT_WAIT.includes(type));
}

/** @param {any} message */
function onMessage(message) {
  switch (message.type) {
    case "welcome":
      leaveHouse();
      if (!message.wait) link.forget(); // it was meant for a seat that this browser may not get back
      showWarning();
      return welcome.show(message);
    case "shut_out":
      leaveHouse();
      link.forget();
      places.follow("", true);
      return showNotice("Bezique", message.text, [[word("close"), "read", () => {}]]);
    case "entered":
      return onEntered(message);
    case "moved":
      return onMoved(message);
    case "told":
      lastTold = message.text;
      justTold = true;
      return frame.tell(message.text);
    case "showing":
      if (message.place !== places.current) return;
      leaveTable();
      keepScreenOn(message.script === "pad");
      return frame.show(message, places.depth);
    case "at_table":
      return onTable(message);
  }
  if (!atTable) return;
  if (message.type === "table") frame.hide();
  keepScreenOn(true);
  game.receive(message);
  showTrouble();
}

/** @param {Entered} entered */
function onEntered({ name, code, release }) {
  welcome.close(name, code);
  ownRelease ||= release;
  if (release !== ownRelease) return location.reload();
  link.resume();
  if (firstPlace !== places.current) link.send({ type: "go", origin: firstPlace, place: places.current });
}

/** @param {Moved} moved */
function onMoved({ origin, place, how }) {
  if (origin !== places.current) return;
  if (!justTold) frame.hideTold();
  sentBack = how === "back" && places.depth > 0;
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
  if (!sentBack) frame.hideTold();
  sentBack = false;
  awaitScreen();
  link.send({ type: "go", origin, place: places.current });
}

function awaitScreen() {
  closeNotice();
  leaveTable();
  frame.wait();
}

function leaveHouse() {
  leaveTable();
  keepScreenOn(false);
  frame.hide();
}

function leaveTable() {
  if (atTable) game.clear();
  atTable = false;
}

function showTrouble() {
  const trouble = troubleWithLink();
  if (!trouble) notDone = 0;
  if (link.refusal) showBanner(word("refused", link.refusal));
  else if (notDone) showBanner(word("cannot_wait"));
  else showBanner(trouble && !game.shown?.result ? word(trouble) : ""); // a result says it in its own place
  game.setLink(trouble, link.unsent);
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
  if (welcome.isOpen) return link.sendNow(hello());
  link.send({ type: "set_preferences", preferences: game.preferences });
  if (atTable) game.sendPreferences();
  game.draw();
  frame.draw();
  showTrouble();
});
addEventListener("hashchange", () => {
  welcome.readLink();
  link.restart();
});
byId("starting").remove();
frame.wait();
link.start();
