/**
 * No tap acts on what has only just appeared, moved or been uncovered: it was aimed at what lay there before.
 * And a double tap counts once, or not at all if its first half came too soon.
 *
 * The rule holds for the whole document, and needs no call. A control is told from another by its text and by the
 * attributes in NAMING. Anything else that acts on a tap, such as the felt, says what it does in `data-tap`.
 */

const CONTROLS = "button:enabled, a[href], summary, select, label, [type=checkbox], [type=radio]";
const NAMING = ["id", "name", "href", "data-action", "data-move", "data-card", "data-tap", "aria-label"];
/** What is meant to be tapped twice running: a move is raised and then made, and a review is stepped through. */
const TAPPED_TWICE = "[data-move], [data-action=next-move], [data-action=previous-move]";
/** Pixels between the halves of a double tap. */
const SAME_SPOT = 32;
/** Pixels. A button that is pressed, or a row that is laid out anew, has not moved. */
const SLACK = 3;
/** Milliseconds from a finger's coming down until its tap is judged, on a slow phone too. */
const LONGEST_PRESS = 10_000;

/** @typedef {{meaning: string, box: DOMRect, surface: boolean}} Place a surface lies under the controls */
/** @typedef {Place & {element: Element, moved: number, appeared: number}} Target */
/** @typedef {{x: number, y: number, at: number, tooSoon: boolean, secondHalf: boolean}} Press */

/** @type {Target[]} */
let targets = [];
/** @type {(Place & {at: number})[]} where a target has lately come or gone */
let changes = [];
/** @type {Press | null} the latest */
let press = null;
/** Whether that press has yet to become a click. */
let pressing = false;
/** The least time that an event has taken to arrive, which is how far its clock is behind the page's. */
let clockLag = Infinity;
let frame = 0;
let timer = 0;

/** Milliseconds. The style sheet has it, and tests that are about something else set it to 0 there. */
function timeToNotice() {
  return Number(getComputedStyle(document.documentElement).getPropertyValue("--time-to-notice"));
}

/** All that a tap can reach. An open dialog keeps it from the rest, and its backdrop covers the window. */
function survey() {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const elements = [...(dialog ?? document).querySelectorAll(`${CONTROLS}, [data-tap]`), ...(dialog ? [dialog] : [])];
  return elements
    .map((element) => {
      const surface = !element.matches(CONTROLS);
      const meaning = [...NAMING.map((name) => element.getAttribute(name)), surface || element.textContent].join("|");
      const box = element === dialog ? new DOMRect(0, 0, innerWidth, innerHeight) : element.getBoundingClientRect();
      return { element, surface, meaning, box };
    })
    .filter(({ box }) => box.width > 0);
}

/**
 * @param {Place} one
 * @param {Place} other
 */
function same(one, other) {
  const edges = /** @type {const} */ (["left", "top", "right", "bottom"]);
  return one.meaning === other.meaning && edges.every((edge) => Math.abs(one.box[edge] - other.box[edge]) <= SLACK);
}

function noteChanges() {
  cancelAnimationFrame(frame);
  clearTimeout(timer);
  frame = 0;
  const [now, wait, before] = [performance.now(), timeToNotice(), targets];
  if (!wait) return;
  targets = survey().map((found) => {
    const still = before.find((each) => same(each, found));
    if (still) return { ...still, element: found.element };
    return { ...found, moved: now, appeared: before.find((each) => each.meaning === found.meaning)?.appeared ?? now };
  });
  const come = targets.filter((target) => !before.some((each) => same(each, target)));
  const gone = before.filter((target) => !targets.some((each) => same(each, target)));
  const lately = changes.filter(({ at }) => at + LONGEST_PRESS > now);
  changes = [...lately, ...[...come, ...gone].map((place) => ({ ...place, at: now }))];
  const unsettled = targets.filter(({ moved, surface }) => !surface && moved + wait > now);
  const marked = new Set(unsettled.map(({ element }) => element));
  for (const { element } of [...before, ...targets]) element.toggleAttribute("data-unsettled", marked.has(element));
  observer.takeRecords();
  if (unsettled.length) timer = setTimeout(noteChanges, Math.min(...unsettled.map(({ moved }) => moved)) + wait - now);
}

function noteChangesBeforePainting() {
  frame ||= requestAnimationFrame(noteChanges);
}

/** What the player scrolls has not moved unasked. */
function followScrolling() {
  if (frame) return;
  for (const target of targets) {
    if (!target.surface) target.box = target.element.getBoundingClientRect();
  }
}

/**
 * A finger is judged by where and when it came down.
 * @param {MouseEvent} event
 * @param {number} pressedAt
 */
function fingerIsTooSoon({ target, clientX: x, clientY: y }, pressedAt) {
  const [control, wait] = [/** @type {Element} */ (target).closest(CONTROLS), timeToNotice()];
  return changes.some(({ box, surface, at }) => {
    // A click's place is cut to whole pixels, and can so fall just outside what it hits.
    const within = x > box.left - 1 && x < box.right && y > box.top - 1 && y < box.bottom;
    return within && !(surface && control) && at + wait > pressedAt;
  });
}

/**
 * A key aims at a control, wherever that has moved.
 * @param {MouseEvent} click
 */
function keyIsTooSoon({ target }) {
  if (document.activeElement instanceof HTMLInputElement) return false;
  const [control, since] = [/** @type {Element} */ (target).closest(CONTROLS), performance.now() - timeToNotice()];
  return targets.some(({ element, appeared }) => element === control && appeared > since);
}

/**
 * A second half is not the first of another double tap, or someone who keeps tapping would never get through.
 * @param {PointerEvent} event
 * @param {number} at
 */
function isSecondHalf({ target, clientX: x, clientY: y }, at) {
  if (!press || Math.abs(at - press.at) >= timeToNotice()) return false;
  if (Math.hypot(x - press.x, y - press.y) > SAME_SPOT) return false;
  return press.tooSoon || !(press.secondHalf || /** @type {Element} */ (target).closest(TAPPED_TWICE));
}

/** @param {MouseEvent} click */
function isStray(click) {
  if (click.detail === 0) return keyIsTooSoon(click);
  if (!(press && pressing)) return fingerIsTooSoon(click, performance.now());
  press.tooSoon = fingerIsTooSoon(click, press.at);
  return press.tooSoon || press.secondHalf;
}

/** @param {MouseEvent} click */
function onClick(click) {
  if (frame || observer.takeRecords().length) noteChanges();
  if (isStray(click)) {
    click.stopImmediatePropagation();
    click.preventDefault();
  }
  pressing = false;
}

/**
 * A busy page hears of a finger late, so the event's own time counts. But the two clocks can part while a phone sleeps.
 * @param {PointerEvent} event
 */
function onPress(event) {
  const lag = performance.now() - event.timeStamp;
  if (lag < clockLag || lag > clockLag + LONGEST_PRESS) clockLag = lag;
  const at = event.timeStamp + clockLag;
  const [tooSoon, secondHalf] = [fingerIsTooSoon(event, at), isSecondHalf(event, at)];
  press = { x: event.clientX, y: event.clientY, at, tooSoon, secondHalf };
  pressing = true;
}

const observer = new MutationObserver(noteChangesBeforePainting);
observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
addEventListener("resize", noteChangesBeforePainting);
addEventListener("scroll", followScrolling, true);
addEventListener("pointerdown", onPress, true);
addEventListener("pointercancel", () => {
  press = null;
});
document.addEventListener("visibilitychange", () => {
  clockLag = Infinity;
});
addEventListener("click", onClick, true);
