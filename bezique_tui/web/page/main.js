/** Getting to the seat and back to it: the form, the token, and what happens when the link is lost. */

import { byId } from "./base/dom.js";
import { closeNotice, showNotice } from "./base/notice.js";
import { applyLooks, preferences } from "./base/preferences.js";
import { newSecret, store, stored } from "./base/storage.js";
import { loadWords, translatePage, word } from "./base/words.js";
import { Link } from "./link/link.js";
import { Welcome } from "./link/welcome.js";
import { Game } from "./table/game.js";

/** @import {Greeting, Refused} from "host/web/messages" */

const RETURN_KEY = "key=";
/** A link that is back within this time is not worth a word. */
const BLINK = 700;

/** Tells this tab from another of the same browser, which has the same token. */
const thisTab = newSecret();
let hasSat = false;
/** @type {{name: string, code: string} | null} what the player has typed, until the host has answered it */
let typed = null;
/** @type {Greeting | null} */
let greeting = null;
let offlineTimer = 0;

const link = new Link(onMessage, onLost, onTakenOver);
const game = new Game((message) => link.send(message), leave);
const welcome = new Welcome((name, code) => {
  typed = { name, code };
  store("name", name);
  link.open();
});

/** What follows the # of the address: a join code, or the key that gives a guest their seat back. */
function invitation() {
  const text = new URLSearchParams(`text=${location.hash.slice(1)}`).get("text") ?? "";
  return text.startsWith(RETURN_KEY) ? { code: "", key: text.slice(RETURN_KEY.length) } : { code: text, key: "" };
}

/** @param {any} message */
function onMessage(message) {
  switch (message.type) {
    case "greeting":
      return onGreeting(message);
    case "seated":
      return onSeated(message.token);
    case "refused":
      return onRefused(message);
    case "table":
      return game.onTable(message);
    case "log":
      return game.onLog(message);
    case "chat":
      return game.onChat(message);
    case "sheet":
    case "tally":
    case "rules":
      return game.onPanel(message);
  }
}

/** @param {Greeting} message */
function onGreeting(message) {
  const otherTerms = greeting !== null && JSON.stringify(greeting.tables) !== JSON.stringify(message.tables);
  greeting = message;
  showOffline(false);
  if (hasSat && stored("tab") !== thisTab && message.taken) return onTakenOver();
  const { key } = invitation();
  const returning = message.taken && (key || stored("token"));
  if (!typed && !returning) return showWelcome(null);
  if (typed && otherTerms) return showWelcome({ type: "refused", reason: "OTHER_TERMS", wait: 0 });
  const token = stored("token") ?? newSecret();
  store("token", token);
  const name = stored("name") ?? "";
  link.send({ type: "sit", name, token, code: typed?.code || null, key: key || null, preferences: game.preferences });
}

/** @param {Refused | null} refused */
function showWelcome(refused) {
  link.close();
  typed = null;
  hasSat = false;
  game.clear();
  if (greeting) welcome.show(greeting, invitation().code, refused);
}

/** @param {Refused} refused */
function onRefused(refused) {
  const again = typed;
  const retries = refused.reason === "SLOW_DOWN";
  showWelcome(refused);
  if (!retries) return;
  setTimeout(() => {
    if (link.wanted) return;
    typed = again;
    link.open();
  }, refused.wait * 1000);
}

/** @param {string} token */
function onSeated(token) {
  store("token", token);
  store("seated", "yes");
  store("tab", thisTab);
  typed = null;
  hasSat = true;
  history.replaceState(null, "", location.pathname);
  welcome.hide();
  game.setOnline(true);
}

function onLost() {
  game.setOnline(false);
  showOffline(true);
}

/** @param {boolean} offline */
function showOffline(offline) {
  const show = () => {
    byId("offline").textContent = word(game.shown ? "offline" : "no_answer");
    byId("offline").hidden = Boolean(game.shown?.result);
  };
  if (offline) {
    offlineTimer ||= setTimeout(show, BLINK);
  } else {
    clearTimeout(offlineTimer);
    offlineTimer = 0;
    byId("offline").hidden = true;
  }
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} answer
 */
function standUp(title, text, answer) {
  link.close();
  showOffline(false);
  game.setOnline(false);
  game.clear();
  showNotice(word(title), word(text), [[word(answer), "return", comeBack]]);
}

function onTakenOver() {
  standUp("taken_over", "taken_over_text", "play_here");
}

function leave() {
  game.send({ type: "leave" });
  standUp("left", game.shown?.result ? "thanks" : "left_text", "sit_again");
}

function comeBack() {
  hasSat = false;
  closeNotice();
  link.open();
}

preferences.addEventListener("change", () => {
  welcome.draw();
  game.sendPreferences();
  game.draw();
});
addEventListener("hashchange", comeBack);

applyLooks();
await loadWords();
translatePage();
link.open();
