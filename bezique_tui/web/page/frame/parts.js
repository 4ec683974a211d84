/** What the screens are built from: sections, rows that are tapped, forms and a QR code. Their looks are in parts.css. */

import { button, html, svg } from "../base/dom.js";

/** @import {Child} from "../base/dom.js" */
/** @import {FormRow, FormShown} from "host/presenter/forms/shown" */
/** @import {QrLink} from "host/house/page/screens/links" */
/** @import {Text} from "host/house/page/sentences" */

/** 24 across, and drawn in strokes. @type {Record<string, string>} */
const PICTURES = {
  back: "m15 5-7 7 7 7",
  forward: "m9 5 7 7-7 7",
  person: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8Zm-7 8c1-7 13-7 14 0",
  people:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7Zm-6.5 9c.5-7.5 12.5-7.5 13 0M15.5 4.5a3.5 3.5 0 0 1 0 6.3M18 14.5c2 .8 3.3 2.6 3.5 5.5",
  bot: "M6 8h12a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2Zm6 0V4m-3 8v1.5m6-1.5v1.5M10 16h4M1.5 12v3m21-3v3",
  pencil: "m4 20 1-5L16 4l4 4L9 19Zm10-14 4 4M13 20h7",
  book: "M12 6c-3-2-6-2-9-1v13c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1Zm0 0v13",
  sheet: "M5 3h14v18H5ZM5 8h14m-7 0v13M8 12h1m6 0h1m-8 4h1m6 0h1",
  code: "M4 4h6v6H4Zm10 0h6v6h-6ZM4 14h6v6H4Zm10 0h3v3h3v3m-6 0h2m4-6v0",
  phone: "M8 2h8a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2Zm3 17h2",
  cards:
    "M10 4h9a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1ZM6 7 3 8l3.5 13L12 20m2.5-11.5 2 3-2 3-2-3Z",
};

/** @param {string} name one of PICTURES */
export function picture(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: PICTURES[name] }));
}

/**
 * Rows under a heading. Nothing, if there are none.
 * @param {Text} heading
 * @param {HTMLElement[]} rows
 */
export function list(heading, rows) {
  if (!rows.length) return null;
  const items = html("ul", { class: "list board", role: "list" }, ...rows.map((each) => html("li", {}, each)));
  return html("section", {}, heading.length ? html("h2", { class: "heading" }, heading) : null, items);
}

/**
 * One line of a list.
 * @param {string} action for `data-action`
 * @param {{title: Text, note?: Text, news?: Text, figures?: Text, picture?: string}} content
 * @param {() => void} onTap
 */
export function row(action, { title, note, news, figures, picture: name }, onTap) {
  const words = html(
    "span",
    { class: "words" },
    html("b", {}, title),
    note?.length ? html("small", {}, note) : null,
    news?.length ? html("small", { class: "good" }, news) : null,
  );
  const end = figures?.length ? html("span", { class: "figures" }, figures) : null;
  return button({ "data-action": action }, onTap, name ? picture(name) : null, words, end, picture("forward"));
}

/**
 * Keeps a screen's main buttons in reach of the thumb, however long the screen is.
 * @param {Child[]} buttons
 */
export function dock(...buttons) {
  return html("div", { class: "dock" }, ...buttons);
}

/**
 * @param {FormShown} shown
 * @param {object} handlers
 * @param {(key: string, value: string) => void} handlers.set
 * @param {() => void} handlers.start
 * @param {(row: FormRow) => HTMLElement | null} [handlers.control] for the rows that a list of options will not do for
 * @returns {Child[]}
 */
export function form(shown, { set, start, control }) {
  const rows = shown.rows.map((each) => {
    if (each.folds) return fold(each, set);
    return field(each, control?.(each) ?? select(each, set));
  });
  return [
    shown.advice.length ? html("p", { class: "advice" }, shown.advice) : null,
    html("div", { class: "fields board" }, ...rows),
    dock(button({ class: "gold", "data-action": "start" }, start, shown.start)),
  ];
}

/**
 * @param {FormRow} row
 * @param {HTMLElement} control
 */
function field({ key, label, explanation, nested }, control) {
  const input = control.matches("select, input") ? control : control.querySelector("select, input");
  input?.setAttribute("id", `field-${key}`);
  input?.setAttribute("aria-describedby", `about-${key}`);
  return html(
    "div",
    { class: nested ? "field nested" : "field" },
    html("label", { for: `field-${key}` }, label),
    control,
    html("small", { id: `about-${key}` }, explanation),
  );
}

/**
 * @param {FormRow} row
 * @param {(key: string, value: string) => void} set
 */
export function select({ key, value, options }, set) {
  const choices = options.map((each) =>
    html("option", { value: each.value, selected: each.value === value }, each.text),
  );
  const element = html("select", { name: key, "data-action": `set-${key}` }, ...choices);
  element.addEventListener("change", () => set(String(key), element.value));
  return element;
}

/**
 * @param {FormRow} row
 * @param {(key: string, value: string) => void} set
 */
function fold({ key, label, value }, set) {
  const attributes = { class: "fold", "data-action": `set-${key}`, "aria-expanded": String(value === "open") };
  return button(attributes, () => set(String(key), value === "open" ? "closed" : "open"), label, picture("forward"));
}

/** @param {QrLink} code */
export function qrCode({ link, rows, label }) {
  const margin = 3;
  const size = rows.length + 2 * margin;
  const runs = rows.flatMap((line, y) =>
    [...line.matchAll(/1+/g)].map(({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`),
  );
  const attributes = { viewBox: `${-margin} ${-margin} ${size} ${size}`, role: "img", "aria-label": label };
  const drawn = svg("svg", attributes, svg("path", { d: runs.join(""), "shape-rendering": "crispEdges" }));
  return html("figure", { class: "qr" }, drawn, html("figcaption", {}, link));
}

/**
 * A form of one field with its button beside it.
 * @param {{label: import("../base/dom.js").Child, input: HTMLInputElement, action: string, submit: import("../base/dom.js").Child}} parts
 * @param {() => void} onSubmit
 */
export function oneFieldForm({ label, input, action, submit }, onSubmit) {
  const form = html(
    "form",
    { class: "field board" },
    html("label", { for: input.id, class: "whole" }, label),
    html("div", { class: "say whole" }, input, html("button", { class: "plain", "data-action": action }, submit)),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    onSubmit();
  });
  return form;
}
