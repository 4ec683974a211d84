/** The strip that says what is wrong with the link. All else makes room for it, by `--banner` in frame.css. */

import { byId } from "../base/dom.js";

const banner = byId("offline");

function makeRoom() {
  document.documentElement.style.setProperty("--banner", `${banner.offsetHeight}px`);
}

/** @param {string} text none hides it */
export function showBanner(text) {
  if (banner.textContent === text) return;
  banner.textContent = text;
  banner.hidden = !text;
  makeRoom();
}

/** Draws the eye to it, after a tap that it explains. */
export function flashBanner() {
  banner.animate({ backgroundColor: ["#e0344f", getComputedStyle(banner).backgroundColor] }, 900);
}

new ResizeObserver(makeRoom).observe(banner);
