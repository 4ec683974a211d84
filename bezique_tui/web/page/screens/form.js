/** The form for a new match. */

import { redraw } from "../base/dom.js";
import { form } from "../frame/parts.js";

/**
 * @param {HTMLElement} root
 * @param {import("host/house/page/screens/new_match").NewMatch} shown
 * @param {import("../frame/frame.js").Tab} tab
 */
export function draw(root, shown, tab) {
  const wasFolded = root.querySelector("[aria-expanded=false]");
  redraw(root, shown, () =>
    form(shown.form, {
      set: (key, value) => tab.chooseOrWait({ type: "set", key, value }),
      start: () => tab.choose({ type: "start" }),
    }),
  );
  if (wasFolded) root.querySelector("[aria-expanded=true]")?.scrollIntoView({ block: "start" });
}
