/** Drawing one card. */

import { drawing, html, svg } from "./dom.js";

const TURNED = "rotate(180 50 70)";

/** @param {number[]} rows */
const inPairs = (rows) =>
  rows.flatMap((y) => [
    [38.5, y],
    [61.5, y],
  ]);

/**
 * The middle of each pip.
 * @type {Record<string, number[][]>}
 */
const PIPS = {
  7: [...inPairs([30, 70, 110]), [50, 50]],
  8: [...inPairs([30, 70, 110]), [50, 50], [50, 90]],
  9: [...inPairs([24, 54, 86, 116]), [50, 70]],
  T: [...inPairs([24, 54, 86, 116]), [50, 39], [50, 101]],
};

/**
 * @param {string} rank
 * @param {string} suit
 */
function picture(rank, suit) {
  if (rank === "A") return [drawing("wreath"), drawing("wreath", TURNED), drawing(suit, "translate(50 70) scale(2.4)")];
  if (!PIPS[rank]) return [drawing("frame"), drawing(rank), drawing(rank, TURNED)];
  const size = PIPS[rank].length > 8 ? 0.82 : 0.92;
  return PIPS[rank].map(([x, y]) => drawing(suit, `translate(${x} ${y}) scale(${y > 70 ? -size : size})`));
}

/**
 * @param {string} letter
 * @param {string} suit
 * @param {string | null} transform
 */
function corner(letter, suit, transform) {
  const narrowed = letter.length > 1 ? { textLength: 25, lengthAdjust: "spacingAndGlyphs" } : null;
  const index = svg("text", { x: 15.5, y: 27, ...narrowed }, letter);
  return svg("g", { class: "corner", transform }, index, drawing(suit, "translate(15.5 41) scale(.98)"));
}

/**
 * The marks stand under the corner, where they show however close the cards lie.
 * @param {string} letter
 * @param {number} position
 */
function mark(letter, position) {
  const transform = `translate(15.5 ${69 + 26 * position})`;
  return svg("g", { class: "mark", transform }, svg("circle", { r: 12 }), svg("text", { y: 6.3 }, letter));
}

/** @param {Pick<import("host/presenter/table/shown").Face, "id" | "rank" | "suit" | "marks">} face */
export function cardFace(face) {
  const [rank, suit] = face.id;
  const corners = [corner(face.rank, suit, null), corner(face.rank, suit, TURNED)];
  // Drawn, since some browsers' dark modes darken every background whatever the page asks, and leave drawings black.
  const paper = svg("rect", { class: "face", width: 100, height: 140, rx: 8 });
  const art = svg(
    "svg",
    { viewBox: "0 0 100 140", preserveAspectRatio: "xMinYMin" },
    paper,
    ...picture(rank, suit),
    ...corners,
    ...[...face.marks].map(mark),
  );
  return html("span", { class: `card ${face.suit}`, "aria-hidden": true }, art);
}

export function cardBack() {
  return html("span", { class: "card back", "aria-hidden": true });
}

/** @param {string} suit as in a `Face` */
export function suitSign(suit) {
  const attributes = { class: suit, viewBox: "-12 -12 24 24", "aria-hidden": true };
  return svg("svg", attributes, drawing(suit[0].toUpperCase()));
}
