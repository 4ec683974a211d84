/** One tap makes a declaration, so a tap meant for a button that has just moved or gone must not fall on one. */

import { byId } from "./dom.js";

const TIME_TO_NOTICE = 500;

export class LateTaps {
  constructor() {
    /** @type {{box: DOMRect, until: number}[]} */
    this.spots = [];
    byId("choices").addEventListener("click", (event) => this.isLate(event) && event.stopPropagation(), true);
  }

  /** Run before declarations are drawn. Notes where the buttons that make no move lie. */
  noteButtons() {
    const now = performance.now();
    this.spots = this.spots.filter((spot) => spot.until > now);
    for (const element of byId("prompt").querySelectorAll("[data-action]")) {
      this.spots.push({ box: element.getBoundingClientRect(), until: now + TIME_TO_NOTICE });
    }
  }

  /** @param {MouseEvent} event */
  isLate({ target, clientX: x, clientY: y }) {
    if (!(/** @type {Element} */ (target).closest("[data-move]"))) return false;
    const fresh = this.spots.filter((spot) => spot.until > performance.now());
    return fresh.some(({ box }) => x > box.left && x < box.right && y > box.top && y < box.bottom);
  }
}
