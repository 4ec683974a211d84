/** The lessons, the choice of practice with the summary of the last set, and the chart of progress. */

import { announce } from "../base/announcer.js";
import { button, html, redraw } from "../base/dom.js";
import { spoken } from "../base/text.js";
import { list, row } from "../frame/parts.js";

/** @import {Exercise, ProgressChart, SetSummary, ShownProgress} from "host/presenter/review/shown" */
/** @import {Learn, NextLesson} from "host/house/page/screens/learn" */
/** @import {Tab} from "../frame/frame.js" */

export const styles = ["learn.css"];

const MOST_BARS = 30;

/**
 * @param {HTMLElement} root
 * @param {Learn} shown
 * @param {Tab} tab
 */
export function draw(root, shown, tab) {
  if (!root.children.length) root.append(html("div", { class: "set" }), html("div"), html("div"), html("div"));
  const [set, lessons, practice, progress] = root.children;
  const { summary, next_lesson: next } = shown;
  root.querySelector("[data-looking]")?.removeAttribute("data-looking");
  /** @type {(key: string, action: string) => void} */
  const practise = (key, action) => {
    root.querySelector(`[data-action=${action}]`)?.setAttribute("data-looking", spoken(shown.looking));
    announce(shown.looking);
    tab.go(`practice/${key}`);
  };
  const boards = () => [
    next && nextLessonBoard(next, () => tab.go(`lesson/${next.lesson.key}`)),
    summary && summaryBoard(summary, () => practise(shown.exercise, "again")),
  ];
  const news = next?.heading ?? summary?.title;
  if (redraw(set, [summary, next], boards) && news) {
    announce(news);
    requestAnimationFrame(() => root.parentElement?.scrollTo(0, 0));
  }
  const lessonRow = (/** @type {Exercise} */ { key, title, explanation, done }) =>
    row(`lesson-${key}`, { title, note: explanation, figures: done, picture: "book" }, () => tab.go(`lesson/${key}`));
  redraw(lessons, shown.lessons, () => [list(shown.lessons_title, shown.lessons.map(lessonRow))]);
  const exerciseRow = (/** @type {Exercise} */ { key, title, explanation }) =>
    row(`practice-${key}`, { title, note: explanation, picture: "cards" }, () => practise(key, `practice-${key}`));
  const { title, exercises } = shown.practice;
  redraw(practice, exercises, () => [list(title, exercises.map(exerciseRow))]);
  redraw(progress, shown.practice.progress, () => [progressBoard(shown.practice.progress, tab)]);
}

/**
 * @param {NextLesson} next
 * @param {() => void} begin
 */
function nextLessonBoard({ heading, lesson, start }, begin) {
  return html(
    "section",
    { class: "board notice" },
    html("h2", {}, heading),
    html("p", {}, lesson.explanation),
    button({ class: "gold", "data-action": "next-lesson" }, begin, start),
  );
}

/**
 * @param {SetSummary} summary
 * @param {() => void} again
 */
function summaryBoard(summary, again) {
  const lines = summary.lines.map(({ title, right, text }) =>
    html(
      "li",
      {},
      html("span", { class: right ? "tick good" : "tick bad", "aria-hidden": true }, right ? "✓" : "✕"),
      html("span", { class: "words" }, html("b", {}, title), html("small", {}, text)),
    ),
  );
  return html(
    "section",
    { class: "board notice" },
    html("h2", {}, summary.title),
    html("ol", { role: "list" }, ...lines),
    button({ class: "gold", "data-action": "again" }, again, summary.again),
  );
}

/**
 * @param {ShownProgress} progress
 * @param {Tab} tab
 */
function progressBoard({ title, standard, chart, next_game }, tab) {
  if (!standard.length) return null;
  const turn = () => tab.choose({ type: "next_game" });
  const board = html(
    "div",
    { class: "board progress" },
    html("p", {}, standard),
    chart && bars(chart),
    next_game.length ? button({ class: "plain", "data-action": "next-game" }, turn, next_game) : null,
  );
  return html("section", {}, html("h2", { class: "heading" }, title), board);
}

/** @param {ProgressChart} chart */
function bars(chart) {
  const latest = chart.bars.slice(-MOST_BARS);
  const top = Math.max(1, ...[...latest, ...chart.levels].map(({ cost }) => cost));
  /** @type {(element: HTMLElement, cost: number) => HTMLElement} */
  const raised = (element, cost) => {
    element.style.setProperty("--height", `${(100 * cost) / top}%`);
    return element;
  };
  const matches = latest.map(({ day, cost, assisted }) => {
    const said = html("span", { class: "for-screen-readers" }, day, `: ${cost} `, assisted ? chart.assisted : null);
    const figure = latest.length <= 8 ? html("span", { "aria-hidden": true }, String(cost)) : null;
    return raised(html("li", { "data-assisted": assisted }, figure, said), cost);
  });
  const levels = chart.levels.map(({ name, cost }) => raised(html("li", {}, html("span", {}, name, ` ${cost}`)), cost));
  const [first, last] = [latest[0].day, latest[latest.length - 1].day];
  return html(
    "figure",
    {},
    html(
      "div",
      { class: "plot" },
      html("ul", { class: "levels", role: "list" }, ...levels),
      html("ol", { class: "bars", role: "list" }, ...matches),
    ),
    html(
      "figcaption",
      { "aria-hidden": true },
      html("span", {}, first, ...(first === last ? [] : [" – ", last])),
      latest.some(({ assisted }) => assisted) ? html("span", { class: "assisted" }, chart.assisted) : null,
    ),
  );
}
