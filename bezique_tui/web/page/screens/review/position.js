/** A small table with a position from a finished deal. Nothing on it can be played. */

import { cardBack, cardFace } from "../../base/cards.js";
import { html } from "../../base/dom.js";
import { joined } from "../../base/text.js";
import { word } from "../../base/words.js";

/** @import {Face, Group, Hand, Layout} from "host/presenter/table/shown" */
/** @import {Text} from "host/house/page/sentences" */

/**
 * @param {Layout} layout
 * @param {string[]} lit the cards of the move to come
 */
export function position({ own, other, stock, trick }, lit) {
  const pile = html("span", { class: "place", role: "img", "aria-label": word("stock_holds", { count: stock.count }) });
  pile.append(cardBack());
  pile.firstElementChild?.setAttribute("data-count", String(stock.count));
  const turnUp = stock.turn_up && place(stock.turn_up, [], word("turn_up", { card: stock.turn_up.name }));
  const played = [trick.led, trick.reply].map((face) => face && place(face, []));
  const taker = trick.taker.length ? joined(["★", trick.taker, trick.points ? `+${trick.points}` : ""], " ") : "";
  const middle = html(
    "div",
    { class: "between", role: "group", "aria-label": word("middle") },
    html("div", { class: "stock" }, turnUp, stock.count ? pile : null),
    html("div", { class: "played" }, ...played),
    html("small", {}, taker),
  );
  return [hand(other, lit), middle, hand(own, lit)];
}

/**
 * @param {Face} face
 * @param {string[]} lit
 * @param {Text} name
 */
function place(face, lit, name = face.name) {
  const attributes = { class: "place", role: "img", "aria-label": name, "data-lit": lit.includes(face.id) };
  return html("span", attributes, cardFace(face));
}

/**
 * @param {Group} group
 * @param {string[]} lit
 */
function fan({ cards, labels }, lit) {
  const backs = word("face_down", { count: cards.filter((face) => !face).length });
  const places = cards.map((face, at) => {
    if (face) return place(face, lit);
    /** @type {import("../../base/dom.js").Attributes} */
    const attributes = at ? { "aria-hidden": true } : { role: "img", "aria-label": backs };
    return html("span", { class: "place down", ...attributes }, cardBack());
  });
  return html("div", { class: labels.length ? "fan tabled" : "fan" }, ...places);
}

/**
 * @param {Hand} shown
 * @param {string[]} lit
 */
function hand({ full_name, to_move, groups }, lit) {
  const fans = groups.filter(({ cards }) => cards.length).map((group) => fan(group, lit));
  return html(
    "div",
    { class: "held", role: "group", "aria-label": full_name, "data-to-move": to_move },
    html("small", { "aria-hidden": true }, full_name),
    html("div", { class: "fans" }, ...fans),
  );
}
