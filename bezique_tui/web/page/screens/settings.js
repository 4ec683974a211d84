/** The player's name, the page's preferences, and the way to move to another phone. */

import { html, redraw } from "../base/dom.js";
import { draftField, forgetDrafts } from "../base/drafts.js";
import { allPreferences, settingRows } from "../base/preferences.js";
import { word } from "../base/words.js";
import { list, oneFieldForm, row } from "../frame/parts.js";
import { keepName, questionParts } from "../frame/welcome.js";

/** @import {Settings} from "host/house/page/screens/settings" */
/** @import {Tab} from "../frame/frame.js" */

let drawnName = "";

/**
 * @param {HTMLElement} root
 * @param {Settings} shown
 * @param {Tab} tab
 */
export function draw(root, shown, tab) {
  const { move, question, asked_about: name } = shown;
  const answer = (/** @type {string} */ answer) => tab.choose({ type: "rename", name, answer });
  keepName(shown.name);
  redraw(root, [shown, allPreferences()], () => [
    question ? html("div", { class: "name-question board" }, ...questionParts(question, answer)) : nameForm(shown, tab),
    html("div", { class: "settings board" }, ...settingRows()),
    move && list("", [row("move", { ...move, picture: "phone" }, () => tab.go(move.place))]),
  ]);
}

/**
 * @param {Settings} shown
 * @param {Tab} tab
 */
function nameForm({ name, name_note, save }, tab) {
  const attributes = { id: "own-name", maxlength: 32, autocapitalize: "words", "aria-describedby": "about-name" };
  const input = draftField(`name ${name}`, { ...attributes, name: "own-name", value: name, required: true });
  // A draft belongs to the name that it was typed over, so it goes once the house has taken it.
  if (drawnName && drawnName !== name) forgetDrafts(`name ${drawnName}`);
  drawnName = name;
  const element = oneFieldForm({ label: word("your_name"), input, action: "rename", submit: save }, () =>
    tab.choose({ type: "rename", name: input.value }),
  );
  element.append(html("small", { id: "about-name" }, name_note));
  return element;
}
