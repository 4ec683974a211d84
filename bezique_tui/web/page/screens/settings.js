/** The visitor's name, the page's preferences, and the way to move to another phone. */

import { html, redraw } from "../base/dom.js";
import { allPreferences, settingRows } from "../base/preferences.js";
import { word } from "../base/words.js";
import { list, row } from "../frame/parts.js";

/** @import {Settings} from "host/house/screens/settings" */
/** @import {Tab} from "../frame/frame.js" */

/**
 * @param {HTMLElement} root
 * @param {Settings} shown
 * @param {Tab} tab
 */
export function draw(root, shown, tab) {
  redraw(root, [shown, allPreferences()], () => [
    nameForm(shown, tab),
    html("div", { class: "settings board" }, ...settingRows()),
    list("", [row("move", { ...shown.move, picture: "phone" }, () => tab.go(shown.move.place))]),
  ]);
}

/**
 * @param {Settings} shown
 * @param {Tab} tab
 */
function nameForm({ name, name_note, save }, tab) {
  const attributes = { id: "own-name", maxlength: 32, autocapitalize: "words", "aria-describedby": "about-name" };
  const input = html("input", { ...attributes, value: name, required: true });
  const element = html(
    "form",
    { class: "field board" },
    html("label", { for: "own-name", class: "whole" }, word("your_name")),
    html("div", { class: "say whole" }, input, html("button", { class: "plain", "data-action": "rename" }, save)),
    html("small", { id: "about-name" }, name_note),
  );
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    tab.choose({ type: "rename", name: input.value });
  });
  return element;
}
