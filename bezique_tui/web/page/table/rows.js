/** A row of cards in groups, spread as widely as its room allows. */

import { cardBack, cardFace } from "../base/cards.js";
import { arrange, html, redraw, setAttributes } from "../base/dom.js";
import { spoken } from "../base/text.js";
import { word } from "../base/words.js";

/** @import {Face, Group} from "host/presenter/table/shown" */

/** How much of a card's width shows, at most and at least, while groups still lie apart. */
const WIDEST_STEP = 0.66;
const NARROWEST_STEP = 0.42;
const BACK_STEP = 0.4;
const GAP = 0.14;

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/**
 * The element that holds each card is kept while the card stays in the same part of the table.
 * @type {Map<string, HTMLElement>}
 */
const slots = new Map();

/**
 * @param {string} id
 * @param {"button" | "span"} tag
 */
function slotFor(id, tag) {
  const key = `${tag} ${id}`;
  const slot = slots.get(key) ?? html(tag, { class: "slot", "data-card": id, role: tag === "span" && "img" });
  slots.set(key, slot);
  return slot;
}

/**
 * @param {Face} face
 * @param {"button" | "span"} tag
 */
export function faceSlot(face, tag = "span") {
  const slot = slotFor(face.id, tag);
  redraw(slot, [face.rank, face.marks], () => [cardFace(face)]);
  setAttributes(slot, { "aria-label": face.name, "data-fresh": face.fresh });
  return slot;
}

/**
 * @param {string} id
 * @param {string | null} label
 */
export function backSlot(id, label) {
  const slot = slotFor(id, "span");
  redraw(slot, id, () => [cardBack()]);
  setAttributes(slot, { "aria-label": label, "aria-hidden": label === null });
  return slot;
}

/**
 * A slot is only as wide as what shows of its card, so a tap on it is never a tap on the next.
 * @param {Group[]} groups
 * @param {number} room
 * @param {number} card the width of one
 * @returns {number[][]} the width of each slot
 */
function slotWidths(groups, room, card) {
  const shares = groups.map((group) => group.cards.map((face) => (face ? 1 : BACK_STEP)));
  const inner = shares.flatMap((group) => group.slice(0, -1)).reduce((sum, share) => sum + share, 0);
  const joints = groups.length - 1;
  const free = room - card - joints * GAP * card;
  const apart = Math.min(WIDEST_STEP * card, (free - joints * card) / (inner || 1));
  const step = Math.max(apart, Math.min(NARROWEST_STEP * card, free / (inner + joints || 1)));
  const tail = Math.min(card, (free - inner * step) / (joints || 1));
  return shares.map((group, at) => [...group.slice(0, -1).map((share) => share * step), at === joints ? card : tail]);
}

/**
 * @param {Group} group
 * @param {number} room
 * @param {string} font its size and family
 */
function label(group, room, font) {
  ruler.font = `${group.again ? 600 : 400} ${font}`;
  return group.labels.find((text) => ruler.measureText(spoken(text)).width <= room) ?? group.labels.at(-1) ?? "";
}

/**
 * The style sheet gives a card's width as the row's font size, since that can be read back in pixels.
 * @param {HTMLElement} row
 */
export function measured(row) {
  const style = getComputedStyle(row);
  const room = row.clientWidth - 2 * Number.parseFloat(style.paddingLeft);
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const card = Number.parseFloat(style.fontSize);
  const caption = Math.max(Math.min(Math.max(10, 0.625 * rem), 14), 0.15 * card);
  return { row, room, card, font: `${caption}px ${style.fontFamily}` };
}

/**
 * @param {ReturnType<typeof measured>} place
 * @param {Group[]} allGroups
 * @param {"button" | "span"} tag
 */
export function drawRow({ row, room, card, font }, allGroups, tag) {
  const groups = allGroups.filter((group) => group.cards.length);
  const widths = slotWidths(groups, room, card);
  const elements = groups.map((group, at) => {
    const backs = group.cards.filter((face) => !face).length;
    const cards = group.cards.map((face, position) => {
      const hidden = position ? null : word("face_down", { count: backs });
      const slot = face ? faceSlot(face, tag) : backSlot(`back-${position}`, hidden);
      slot.style.setProperty("--shows", `${widths[at][position]}px`);
      slot.style.setProperty("--fan", String(group.labels.length ? 0 : (2 * position + 1) / group.cards.length - 1));
      return slot;
    });
    const element = row.children[at] ?? html("div", { class: "group", role: "group" });
    const spread = widths[at].reduce((sum, width) => sum + width, GAP * card);
    setAttributes(element, {
      "data-meld": group.labels.length ? label(group, spread, font) : null,
      "data-again": group.again,
      "aria-label": group.again ? `${group.labels[0]}, ${word("scores_again")}` : (group.labels[0] ?? null),
    });
    arrange(element, cards);
    return element;
  });
  arrange(row, elements);
}

/**
 * Where a grade is wider than what shows of its card, every other one in the row stands higher.
 * @param {Element} row
 */
export function staggerGrades(row) {
  const slots = [...row.querySelectorAll("[data-grade]")];
  const tight = slots.some(
    (slot) => Number.parseFloat(getComputedStyle(slot, "::after").width) + 12 > slot.clientWidth,
  );
  for (const [at, slot] of slots.entries()) slot.toggleAttribute("data-higher", tight && at % 2 === 1);
}
