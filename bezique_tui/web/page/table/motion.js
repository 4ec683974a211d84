/** Cards glide from where they lay to where they now lie. Nothing here changes what is shown. */

import { suitSign } from "../base/cards.js";
import { byId, html } from "../base/dom.js";

const GLIDE = 320;
const BETWEEN_DEALT_CARDS = 45;
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {{place: DOMRect, seen: DOMRect}} Lying where a card belongs, and where it is on its way there */

/** @returns {Map<string, Lying>} */
function survey() {
  const found = new Map();
  for (const slot of document.querySelectorAll("#table [data-card]")) {
    const seen = slot.firstElementChild?.getBoundingClientRect();
    found.set(slot.getAttribute("data-card"), { place: slot.getBoundingClientRect(), seen });
  }
  return found;
}

/**
 * @param {Element} card
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {number} delay
 */
function glide(card, from, to, delay) {
  const x = from.x + from.width / 2 - to.x - to.width / 2;
  const y = from.y + from.height / 2 - to.y - to.height / 2;
  const start = `translate(${x}px, ${y}px) scale(${from.width / to.width})`;
  const frames = [{ transform: start, opacity: delay ? 0 : 1 }, { opacity: 1, offset: 0.1 }, { transform: "none" }];
  card.animate(frames, { duration: GLIDE, delay, easing: "cubic-bezier(.2,.7,.2,1)", fill: "backwards" });
}

/**
 * @param {DOMRect} one
 * @param {DOMRect} other
 */
function samePlace(one, other) {
  return Math.abs(one.x - other.x) + Math.abs(one.y - other.y) + Math.abs(one.height - other.height) < 1;
}

/**
 * Run `draw`, and move the cards that it has moved. A card that was not on the table comes from the stock, unless the
 * other player has just played or tabled it.
 * @param {() => void} draw
 */
export function withMotion(draw) {
  if (reduced.matches || document.hidden) return draw();
  const before = survey();
  draw();
  const slots = [...document.querySelectorAll("#table [data-card]")];
  const idOf = (/** @type {Element} */ slot) => slot.getAttribute("data-card") ?? "";
  const dealing = slots.filter((slot) => slot.closest("#hand") && !before.has(idOf(slot))).length > 2;
  const moved = slots.filter((slot) => {
    const lay = before.get(idOf(slot));
    return dealing || !lay || !samePlace(lay.place, slot.getBoundingClientRect());
  });
  const cards = moved.map((slot) => /** @type {Element} */ (slot.firstElementChild));
  for (const animation of cards.flatMap((card) => card.getAnimations())) animation.cancel();
  const places = cards.map((card) => card.getBoundingClientRect());
  const stock = (before.get("stock") ?? survey().get("stock"))?.seen;
  const othersHand = before.get("back-0")?.seen ?? stock;
  moved.forEach((slot, position) => {
    const revealed = !idOf(slot).startsWith("back") && slot.closest("#other, #trick, #last-trick");
    const from = dealing ? stock : (before.get(idOf(slot))?.seen ?? (revealed ? othersHand : stock));
    const turn = [...(slot.parentElement?.children ?? [])].indexOf(slot) * 2 + (slot.closest("#other") ? 1 : 2);
    const delay = dealing && slot.closest(".row") ? turn * BETWEEN_DEALT_CARDS : 0;
    if (from?.width && places[position].width) glide(cards[position], from, places[position], delay);
  });
}

/**
 * A fountain of suits.
 * @param {number} size 1 and up
 */
export function celebrate(size) {
  if (reduced.matches) return;
  const suits = ["spades", "diamonds", "hearts", "clubs"];
  for (let count = 0; count < 30 + 20 * size; count++) {
    const piece = html("span", { class: "confetti" }, suitSign(suits[count % suits.length]));
    byId("overlay").append(piece);
    const x = (Math.random() - 0.5) * 110;
    const spin = (Math.random() - 0.5) * 900;
    const frames = [
      { transform: "scale(.2)", opacity: 0, easing: "ease-out" },
      {
        transform: `translate(${x * 0.7}vw, ${-10 - Math.random() * 34}vh) rotate(${spin / 3}deg)`,
        opacity: 1,
        offset: 0.28,
        easing: "ease-in",
      },
      { transform: `translate(${x}vw, 62vh) rotate(${spin}deg)`, opacity: 1 },
    ];
    const timing = { duration: 1900 + Math.random() * 900, delay: Math.random() * 500 * size };
    piece.animate(frames, timing).addEventListener("finish", () => piece.remove());
  }
}
