/** The home screen. */

import { announce } from "../base/announcer.js";
import { button, focusOn, html, redraw } from "../base/dom.js";
import { joined } from "../base/text.js";
import { list, picture, row } from "../frame/parts.js";
import { showWarning, warningElement } from "../frame/warning.js";
import { beziqueCards } from "../table/ending.js";
import { offeredRows } from "./waiting.js";

/** @import {Home, Way} from "host/house/page/screens/home" */
/** @import {Tab} from "../frame/frame.js" */

export const styles = ["home.css"];

/** @type {Record<string, string>} by place */
const PICTURES = {
  "open-table": "people",
  bot: "bot",
  pad: "pencil",
  learn: "book",
  matches: "sheet",
  invite: "code",
  saved: "phone",
};

/** So many unfinished matches leave room for a table that waits. */
const AT_FIRST = 3;

/** @type {WeakMap<HTMLElement, {parts: HTMLElement[], offered: string[]}>} */
const drawn = new WeakMap();

/**
 * The parts are drawn one by one, so that a table that opens does not take the focus from the rest.
 * @param {HTMLElement} root
 * @param {Home} shown
 * @param {Tab} tab
 */
export function draw(root, shown, tab) {
  const before = drawn.get(root);
  const parts = before?.parts ?? ["greeting", "pressing", "entrances"].map((name) => html("div", { class: name }));
  const [greeting, pressing, ways] = parts;
  if (!before) root.append(warningElement(), ...parts);
  showWarning();
  drawn.set(root, { parts, offered: shown.waiting.map(({ match }) => match) });
  for (const { match, title } of shown.waiting) {
    if (before && !before.offered.includes(match)) announce(joined([shown.waiting_heading, title], ": "));
  }
  /** @type {(action: string, way: Way, picture: string) => HTMLElement} */
  const way = (action, content, picture) => row(action, { ...content, picture }, () => tab.go(content.place));
  const pictureOf = (/** @type {Way} */ { place }) => (place.startsWith("pad/") ? "pencil" : "cards");
  redraw(greeting, shown.name, () => [
    html("div", { class: "emblem-cards", "aria-hidden": true }, ...beziqueCards()),
    nameButton(shown.name, tab),
  ]);
  const folded = shown.go_on.length > AT_FIRST + 1 && !root.hasAttribute("data-unfolded");
  const goOn = folded ? shown.go_on.slice(0, AT_FIRST) : shown.go_on;
  const unfold = () => {
    root.toggleAttribute("data-unfolded");
    draw(root, shown, tab);
    focusOn(pressing.querySelectorAll("[data-action=go-on]")[AT_FIRST]);
  };
  redraw(pressing, [goOn, shown.show_all, shown.waiting, shown.all_waiting, shown.following], () => [
    list(shown.go_on_heading, [
      ...goOn.map((each) => way("go-on", each, pictureOf(each))),
      ...(folded ? [row("show-all", { title: shown.show_all }, unfold)] : []),
    ]),
    list(shown.waiting_heading, [
      ...offeredRows(shown.waiting, tab),
      ...(shown.all_waiting ? [way("all-waiting", shown.all_waiting, "people")] : []),
    ]),
    list(
      shown.following_heading,
      shown.following.map((each) => way("follow", each, "pencil")),
    ),
  ]);
  redraw(ways, shown.ways, () => [
    list(
      "",
      shown.ways.map((each) => way(each.place, each, PICTURES[each.place])),
    ),
  ]);
}

/**
 * @param {Way} way
 * @param {Tab} tab
 */
function nameButton({ place, title, note }, tab) {
  const words = html("span", { class: "words" }, html("b", {}, title), html("small", {}, note));
  return button({ class: "board", "data-action": place }, () => tab.go(place), picture("person"), words);
}
