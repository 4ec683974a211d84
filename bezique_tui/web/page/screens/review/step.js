/** A reviewed deal before one of its moves: the table, the coach's words, the chart, and the buttons that step. */

import { announce } from "../../base/announcer.js";
import { button, html, redraw, setAttributes } from "../../base/dom.js";
import { joined } from "../../base/text.js";
import { picture } from "../../frame/parts.js";
import { dealChart } from "./chart.js";
import { position } from "./position.js";

/** @import {Step} from "host/presenter/review/shown" */
/** @import {StepPage} from "host/house/page/screens/review" */
/** @import {Tab} from "../../frame/frame.js" */

const PARTS = ["position", "comment board", "tools lines", "tools", "lead-chart board", "dock"];

/** @type {Record<string, string>} the action of the button that each key presses */
const KEYS = { ArrowLeft: "previous-move", ArrowRight: "next-move" };

addEventListener("keydown", (event) => {
  if (!KEYS[event.key] || event.altKey || event.metaKey) return;
  const target = document.querySelector(`#screen:not([hidden], [aria-busy]) [data-action=${KEYS[event.key]}]`);
  if (target instanceof HTMLElement) target.click();
});

/**
 * The buttons that step are made once, so that one that is tapped again and again stays under the finger.
 * @param {HTMLElement} root
 * @param {StepPage} shown
 * @param {Tab} tab
 */
export function drawStep(root, { step, labels }, tab) {
  if (!root.children.length) root.append(...PARTS.map((name) => html("div", { class: name })));
  const [table, comment, lines, tools, chart, dock] = /** @type {HTMLCollectionOf<HTMLElement>} */ (root.children);
  const { facts, layout, lit, ways } = step;
  redraw(table, [facts, layout, lit], () => [
    html("p", { class: "facts" }, joined(facts, " · ")),
    ...position(layout, lit),
  ]);
  drawComment(comment, step);
  redraw(chart, step.chart, () => dealChart(step.chart, (index) => tab.choose({ type: "move", index })));
  // The table changes, and may have been scrolled out of sight on the way to these buttons.
  tools.onclick = () => root.parentElement?.scrollTo(0, 0);
  /** @type {(action: string, choice: object, ...content: import("../../base/dom.js").Child[]) => HTMLElement} */
  const way = (action, choice, ...content) => {
    const look = action === "next-move" ? "gold" : "plain";
    return button({ class: look, "data-action": action }, () => tab.choose(choice), ...content);
  };
  lines.onclick = tools.onclick;
  const offered = Object.entries({ best: labels.best_line, played: labels.played_line });
  redraw(lines, [labels, ways.lines], () =>
    ways.lines ? offered.map(([line, label]) => way(`line-${line}`, { type: "line", line }, label)) : [],
  );
  for (const each of lines.children) {
    setAttributes(each, { "aria-pressed": String(each.getAttribute("data-action") === `line-${step.line}`) });
  }
  redraw(tools, [labels, ways.next_deal], () => [
    way("sight", { type: "sight" }, labels.hands),
    way("try", { type: "try" }, labels.try_again),
    ways.next_deal ? way("next-deal", { type: "deal" }, labels.next_deal) : null,
  ]);
  const named = (/** @type {StepPage["labels"]["back"]} */ text) => html("span", { class: "for-screen-readers" }, text);
  redraw(dock, labels, () => [
    way("previous-error", { type: "error", forward: false }, labels.previous_error),
    way("previous-move", { type: "step", forward: false }, picture("back"), named(labels.back)),
    way("next-move", { type: "step", forward: true }, picture("forward"), named(labels.forward)),
    way("next-error", { type: "error", forward: true }, labels.next_error),
  ]);
  const open = {
    try: ways.try_again,
    "previous-error": ways.previous_error,
    "previous-move": ways.back,
    "next-move": ways.forward,
    "next-error": ways.next_error,
  };
  // A button that is really disabled loses a screen reader's focus.
  for (const [action, allowed] of Object.entries(open)) {
    setAttributes(/** @type {Element} */ (root.querySelector(`[data-action=${action}]`)), {
      "aria-disabled": !allowed,
    });
  }
}

/**
 * @param {Element} element
 * @param {Step} step
 */
function drawComment(element, { index, played, judgement, reason, hint }) {
  if (!element.children.length) element.append(html("div"), html("div"));
  const [verdict, advice] = element.children;
  const judged = redraw(verdict, [index, played, judgement, reason], () => [
    html("h2", {}, played),
    html("p", { class: judgement.ink }, judgement.text),
    html("p", {}, reason),
  ]);
  if (judged) announce(joined([joined([played, judgement.text], ". "), reason], " "));
  const advised = redraw(advice, hint, () => [hint && html("p", { class: `advised ${hint.ink}` }, hint.text)]);
  if (advised && hint && !hint.ink) announce(hint.text);
}
