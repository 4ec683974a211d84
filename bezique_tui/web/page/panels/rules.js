/** The rules and the aids, on paper. */

import { html } from "../base/dom.js";

/** @import {Aid} from "host/presenter/table/shown" */
/** @import {RulesPanel} from "host/house/page/table/panels" */

/** @param {RulesPanel} rules */
export function ruleBook(rules) {
  const scores = rules.scores.map(({ name, points, cards }) => {
    const what = html("span", {}, name, html("small", {}, cards));
    return html("p", { class: "entry" }, what, html("b", {}, String(points)));
  });
  const sections = rules.sections.flatMap(({ title, paragraphs }) => [
    html("h3", {}, title),
    ...paragraphs.map((text) => html("p", { class: "prose" }, text)),
  ]);
  return [...scores, ...sections];
}

/** @param {Aid} aid */
export function aidTable(aid) {
  const heading = aid.heading.map((text) => html("th", { scope: "col" }, text));
  const rows = aid.rows.map((row) => html("tr", {}, ...row.map((text) => html("td", {}, text))));
  const head = html("thead", {}, html("tr", {}, ...heading));
  const title = heading.length ? null : html("h3", {}, aid.title);
  return [title, html("table", { class: `aid ${aid.name}` }, head, html("tbody", {}, ...rows))];
}
