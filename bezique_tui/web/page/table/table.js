/** Drawing what lies on the table, and the scores on its rail. */

import { suitSign } from "../base/cards.js";
import { arrange, byId, html, redraw, setAttributes } from "../base/dom.js";
import { joined } from "../base/text.js";
import { word } from "../base/words.js";
import { celebrate } from "./motion.js";
import { backSlot, drawRow, faceSlot, measured } from "./rows.js";

/** @import {Hand, Layout, Plaque, Stock, Trick} from "host/presenter/table/shown" */
/** @import {Score, TableUpdate} from "host/house/page/table/messages" */

const LEAST_MIDDLE = 70;
const upright = matchMedia("(orientation: portrait)");

/**
 * @param {HTMLElement} element
 * @param {Hand} hand
 * @param {Score} score
 */
function drawScore(element, hand, score) {
  element.classList.toggle("to-move", hand.to_move);
  redraw(element, [hand.full_name, hand.dealer, score], () => [
    html("bdi", { class: "name" }, hand.full_name),
    html("b", {}, String(score.total)),
    html("small", {}, score.note),
  ]);
}

/**
 * Show the first of the texts that is not cut short. If all are, show the fullest.
 * @param {Element} element
 * @param {import("host/house/page/sentences").Text[]} texts
 */
function fit(element, texts) {
  for (const text of texts) {
    redraw(element, text, () => [text]);
    if (element.scrollWidth <= element.clientWidth) return;
  }
  redraw(element, texts[0], () => [texts[0]]);
}

/** @param {string | null} trump */
function drawTrump(trump) {
  const element = byId("trump");
  const label = trump ? `${word("trump")}: ${word(trump)}` : word("no_trump");
  setAttributes(element, { "aria-label": label, title: label, "data-made": trump !== null });
  redraw(element, trump, () => [trump ? suitSign(trump) : "?"]);
}

/**
 * @param {HTMLElement} element
 * @param {HTMLElement[]} cards
 * @param {string | null} caption
 */
function drawPile(element, cards, caption) {
  arrange(element, cards);
  setAttributes(element, { role: "group", "data-caption": caption, "aria-label": caption });
}

/** @param {Stock} stock */
function drawStock({ count, turn_up }) {
  const cards = turn_up ? [faceSlot(turn_up)] : [];
  if (turn_up) cards[0].setAttribute("aria-label", word("turn_up", { card: turn_up.name }));
  if (count) {
    const pile = backSlot("stock", word("stock_holds", { count }));
    pile.firstElementChild?.setAttribute("data-count", String(count));
    cards.push(pile);
  }
  drawPile(byId("stock"), cards, count ? word("stock") : null);
}

/** @param {Trick} trick */
function trickSlots(trick) {
  return [trick.led, trick.reply]
    .filter((face) => face !== null)
    .map((face) => {
      const own = (face === trick.led) === trick.led_by_me;
      const slot = faceSlot(face);
      setAttributes(slot, { "data-own": own, "data-wins": Boolean(trick.taker) && own === trick.taken_by_me });
      return slot;
    });
}

/** @param {Layout} layout */
function drawTricks({ trick, last_trick: last }) {
  const name = `\u2068${trick.taker}\u2069`; // set apart, as by <bdi>
  const points = trick.points ? ` +${trick.points}` : "";
  drawPile(byId("trick"), trickSlots(trick), trick.taker ? `★ ${name}${points}` : null);
  const gathered = last && last.led?.id !== trick.led?.id ? last : null;
  const element = byId("last-trick");
  drawPile(element, gathered ? trickSlots(gathered) : [], gathered && `${word("last_trick")}\n${gathered.taker}`);
  setAttributes(element, { "data-own": gathered?.taken_by_me ?? false });
}

/** @param {Plaque | null} plaque */
function drawPlaque(plaque) {
  const element = byId("plaque");
  element.hidden = plaque === null;
  element.classList.toggle("great", Boolean(plaque?.celebration));
  const changed = redraw(element, plaque, () => [plaque?.text ?? ""]);
  if (changed && plaque?.celebration) celebrate(plaque.celebration);
}

/**
 * Give way to the prompt, in two steps, if it overflows or a long one would squeeze the stock and the trick out.
 * @param {boolean} long it holds declarations, a hint, a lesson or the other player's question
 * @returns {boolean} whether it had to
 */
function makeRoom(long) {
  const { classList } = byId("table");
  const overflows = () => byId("prompt").scrollHeight > byId("prompt").clientHeight + 1;
  classList.remove("crowded", "packed");
  if (!overflows() && !(long && byId("middle").clientHeight < LEAST_MIDDLE)) return false;
  classList.add("crowded");
  classList.toggle("packed", overflows());
  return true;
}

/** @param {TableUpdate} table */
export function drawTable({ shown, scores }) {
  const { own, other, stock, plaque } = shown.layout;
  const lesson = !shown.allowed.sheet;
  byId("table").classList.toggle("lesson", lesson);
  byId("table").classList.toggle("many-cards", own.size > 9);
  drawScore(byId("own-score"), own, scores[0]);
  drawScore(byId("other-score"), other, scores[1]);
  drawTrump(stock.trump);
  const dealer = own.dealer ? word("you_deal") : word("other_deals", { name: other.name });
  const facts = [...shown.facts, dealer];
  const everFewer = facts.map((_fact, dropped) => joined(facts.slice(0, facts.length - dropped), " · "));
  const crowded = makeRoom(Boolean(shown.question?.declaring || shown.hint || shown.doubt || shown.asking) || lesson);
  fit(byId("facts"), everFewer);
  // A person's long name is cut by the style sheet, so that a screen reader gets it whole.
  const names = String(other.name).endsWith("…") ? [other.full_name] : [other.full_name, other.name];
  fit(/** @type {Element} */ (byId("other-score").firstElementChild), names);
  const twoRows = upright.matches && !crowded;
  // All are measured before any is changed, or the browser would lay the page out three times.
  const [otherRow, tabledRow, handRow] = ["other", "tabled", "hand"].map(byId).map(measured);
  drawRow(otherRow, other.groups, "span");
  drawRow(tabledRow, twoRows ? own.groups.slice(1) : [], "button");
  drawRow(handRow, twoRows ? own.groups.slice(0, 1) : own.groups, "button");
  drawStock(stock);
  drawTricks(shown.layout);
  drawPlaque(plaque);
}
