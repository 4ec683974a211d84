/** Dragging a card from the hand to the table plays it. Let go over the hand, it goes back. */

import { byId } from "../base/dom.js";

/** @import {Game} from "./game.js" */
/** @typedef {{slot: HTMLElement, move: string, asked: string, pointer: number, x: number, y: number}} Held */

/** Pixels that a finger may wander in a tap. */
const SLACK = 16;
/** Of its own height: how far up a card must have come, as well as out of the player's rows, to be played. */
const LEAST_RISE = 0.4;

export class Drag {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    /** @type {Held | null} the card under a finger, which may yet be only a tap */
    this.held = null;
    /** @type {HTMLElement | null} the slot whose card is out of its place: dragged, or dropped and not yet answered */
    this.lifted = null;
    /** A mouse clicks at the end of a drag too. */
    this.wasDrag = false;
    byId("own").addEventListener("pointerdown", (event) => this.take(event));
    addEventListener("pointerdown", () => this.forgetDrag(), true);
    addEventListener("pointermove", (event) => this.carry(event));
    addEventListener("pointerup", (event) => this.drop(event));
    addEventListener("pointercancel", (event) => event.pointerId === this.held?.pointer && this.putBack());
    addEventListener("click", (event) => this.wasDrag && event.detail > 0 && event.stopPropagation(), true);
  }

  forgetDrag() {
    this.wasDrag = false;
  }

  /** @param {PointerEvent} event */
  take({ target, isPrimary, button, pointerId: pointer, clientX: x, clientY: y }) {
    const slot = /** @type {Element} */ (target).closest("[data-move]");
    const move = slot?.getAttribute("data-move");
    if (!(slot instanceof HTMLElement && move && isPrimary && button === 0)) return;
    this.putBack();
    this.held = { slot, move, asked: this.game.prompt.asked, pointer, x, y };
  }

  /** @param {PointerEvent} event */
  carry(event) {
    const { held } = this;
    if (held?.pointer !== event.pointerId) return;
    const [right, down] = [event.clientX - held.x, event.clientY - held.y];
    if (!this.lifted && Math.hypot(right, down) < SLACK) return;
    this.lifted = held.slot;
    held.slot.setAttribute("data-dragged", "");
    held.slot.style.setProperty("--dragged", `${right}px ${down}px`);
    byId("table").classList.toggle("dropping", isOverTheTable(held, event));
  }

  /** @param {PointerEvent} event */
  drop(event) {
    const { held, lifted } = this;
    if (held?.pointer !== event.pointerId) return;
    this.held = null;
    this.wasDrag = lifted !== null;
    byId("table").classList.remove("dropping");
    if (lifted && isOverTheTable(held, event)) this.game.move(held.move);
    else this.putBack();
  }

  /** Run with each drawing. A card goes back when its question is no longer asked, or its move has been answered. */
  follow() {
    const { held, game } = this;
    const stays = held ? game.question && held.asked === game.prompt.asked : game.pending && !game.trouble;
    if (!stays) this.putBack();
  }

  putBack() {
    this.lifted?.removeAttribute("data-dragged");
    this.held = this.lifted = null;
    byId("table").classList.remove("dropping");
  }
}

/**
 * @param {Held} held
 * @param {PointerEvent} event
 */
function isOverTheTable({ slot, y }, { clientY }) {
  const topRow = byId("tabled").childElementCount ? byId("tabled") : byId("hand");
  return clientY < topRow.getBoundingClientRect().top && y - clientY > LEAST_RISE * slot.offsetHeight;
}
