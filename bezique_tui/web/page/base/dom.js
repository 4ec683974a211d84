/** Building elements. Text only ever enters the page as text nodes, never as markup. */

import "./tap_guard.js";
import { nodesOf, spoken } from "./text.js";

/** @import {Text} from "host/house/page/sentences" */
/** @typedef {Node | Text | null} Child */
/** @typedef {Record<string, Text | number | boolean | null>} Attributes */

/** @param {Child[]} children */
function nodes(children) {
  return children.flatMap((child) => (child instanceof Node ? child : nodesOf(child ?? []))).filter(Boolean);
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...nodes(children));
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function dialogById(id) {
  return /** @type {HTMLDialogElement} */ (byId(id));
}

/**
 * An attribute that is null or false is removed.
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === false) element.removeAttribute(name);
    else element.setAttribute(name, Array.isArray(value) ? spoken(value) : String(value));
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  fill(element, ...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/**
 * A shape from drawings.svg, which the host has put into the page.
 * @param {string} name
 * @param {string | null} transform
 */
export function drawing(name, transform = null) {
  return svg("use", { href: `#${name}`, transform });
}

/** @param {string} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, drawing(name));
}

/**
 * @param {Attributes} attributes
 * @param {() => void} action
 * @param {Child[]} children
 */
export function button(attributes, action, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", action);
  return element;
}

/**
 * Give a parent these children, and leave alone those that are in place: they may be under a finger, or in focus.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  for (const child of [...parent.children]) {
    if (!children.includes(child)) child.remove();
  }
  children.forEach((child, position) => {
    if (parent.children[position] !== child) parent.insertBefore(child, parent.children[position] ?? null);
  });
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Build an element's children anew, but only if the values that they show have changed. The focus and caret are kept.
 * @param {Element} parent
 * @param {unknown} values
 * @param {() => Child[]} build
 * @returns {boolean} whether it was built anew
 */
export function redraw(parent, values, build) {
  const key = document.documentElement.lang + JSON.stringify(values);
  if (drawnFrom.get(parent) === key) return false;
  drawnFrom.set(parent, key);
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  const action = focused?.getAttribute("data-action");
  const [start, end] = focused instanceof HTMLInputElement ? [focused.selectionStart, focused.selectionEnd] : [];
  fill(parent, ...build());
  const successor = action ? parent.querySelector(`[data-action="${action}"]`) : null;
  focusOn(successor);
  if (successor instanceof HTMLInputElement && typeof start === "number")
    successor.setSelectionRange(start, end ?? start);
  return true;
}

/** @param {Element | null | undefined} element */
export function focusOn(element) {
  if (element instanceof HTMLElement) element.focus({ preventScroll: true });
}
