/** Backups and files: things to do, each of which may read a file, ask first, or give a file. */

import { announce } from "../base/announcer.js";
import { button, fill, focusOn, html, redraw } from "../base/dom.js";
import { word } from "../base/words.js";
import { list, oneFieldForm, row } from "../frame/parts.js";
import { base64Of, fileFrom, saveFile } from "./saved/files.js";

/** @import {Deed, Saved} from "host/house/page/screens/saved/deeds" */
/** @import {Menu, TextQuestion} from "host/presenter/history/shown" */
/** @import {Tab} from "../frame/frame.js" */
/** @typedef {(choice: object) => void} Choose */

/** The values that have been acted on. A change of language draws the same again. */
const met = new WeakSet();

/**
 * @param {HTMLElement} root
 * @param {Saved} shown
 * @param {Tab} tab
 */
export function draw(root, shown, tab) {
  const { text, renaming, deeds, ways, question, file, choices } = shown;
  const news = html("p", { class: "notice board", hidden: !text.length }, text);
  /** @type {Choose} */
  const choose = (choice) => {
    if (root.hasAttribute("aria-busy")) return;
    root.setAttribute("aria-busy", "true"); // a backup takes seconds
    fill(news, word("working"));
    tab.choose(choice);
  };
  const deedRow = (/** @type {Deed} */ deed) =>
    deed.reads ? fileRow(deed, choose, news) : row(deed.key, deed, () => choose({ type: "do", key: deed.key }));
  root.removeAttribute("aria-busy");
  redraw(root, { ...shown, file: null }, () => [
    news,
    question && asking(question, choose),
    renaming && nameForm(renaming, choose),
    list("", deeds.map(deedRow)),
    list(
      "",
      ways.map((way) => row(way.place.split("/")[0], way, () => tab.go(way.place))),
    ),
  ]);
  if (met.has(shown)) return;
  met.add(shown);
  if (file) saveFile(fileFrom(file.name, file.base64));
  if (question) focusOn(root.querySelector("[data-action=keep]"));
  else if (choices) announce(text);
}

/**
 * @param {Deed} deed
 * @param {Choose} choose
 * @param {HTMLElement} news
 */
function fileRow(deed, choose, news) {
  const input = html("input", { type: "file", name: deed.key, hidden: true });
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    if (!file) return;
    const data = await base64Of(file.slice(0, deed.reads)).catch(() => null);
    input.value = "";
    if (data === null) fill(news, word("unreadable_file"));
    else choose({ type: "do", key: deed.key, text: file.name, data });
  });
  return html(
    "div",
    {},
    row(deed.key, deed, () => input.click()),
    input,
  );
}

/**
 * @param {Menu} menu
 * @param {Choose} choose
 */
function asking({ question, answers: [keep, confirm] }, choose) {
  return html(
    "div",
    { class: "notice board" },
    html("p", { role: "alert" }, question),
    button({ class: "gold", "data-action": "keep" }, () => choose({ type: "confirm", yes: false }), keep),
    button({ class: "plain", "data-action": "confirm" }, () => choose({ type: "confirm", yes: true }), confirm),
  );
}

/**
 * @param {TextQuestion} asked
 * @param {Choose} choose
 */
function nameForm({ title, question, value, limit }, choose) {
  const attributes = { id: "new-name", name: "new-name", autocapitalize: "words", required: true };
  const input = html("input", { ...attributes, value, maxlength: limit });
  return oneFieldForm({ label: question, input, action: "rename", submit: title }, () =>
    choose({ type: "do", key: "rename", text: input.value }),
  );
}
