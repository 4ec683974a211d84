/** The keyboard at the table: the same keys as in the terminal. Tab and Enter reach everything too. */

/** @import {Game} from "./game.js" */

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
/** @type {Record<string, string>} */
const PANELS = { a: "aids", s: "sheet", l: "log", c: "chat", "?": "rules", m: "menu", q: "menu" };

/** @param {Game} game */
export function listenToKeys(game) {
  addEventListener("keydown", (event) => {
    if (event.repeat && (event.key === "Enter" || event.key === " ")) return event.preventDefault();
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (modified || !game.shown || document.querySelector("dialog[open], #table[hidden]")) return;
    if (obey(game, event.key)) event.preventDefault();
  });
  addEventListener("keyup", (event) => {
    if (event.key === "Tab" && document.activeElement?.hasAttribute("data-move"))
      game.prompt.rest(document.activeElement);
  });
}

/**
 * @param {Game} game
 * @param {string} key
 * @returns {boolean} whether the key meant something
 */
function obey(game, key) {
  const moves = [...document.querySelectorAll("[data-move]")];
  const focused = /** @type {Element} */ (document.activeElement);
  const raised = document.querySelector("[data-raised][data-move]");
  if (key in STEPS && moves.length) {
    const at = moves.indexOf(raised ?? focused);
    game.prompt.rest(moves.at(at < 0 ? Math.min(0, STEPS[key]) : (at + STEPS[key]) % moves.length));
  } else if (/^[1-9]$/.test(key)) {
    const cards = document.querySelectorAll("#hand button, #tabled button");
    const inOrder = [...cards].sort((one, other) => Number(!one.closest("#hand")) - Number(!other.closest("#hand")));
    const chosen = (game.question?.declaring ? moves : inOrder)[Number(key) - 1];
    if (chosen instanceof HTMLElement && (chosen === focused || !game.question?.declaring)) chosen.click();
    game.prompt.rest(chosen);
  } else if (key === "Enter" && game.shown?.allowed.go_on && !focused.matches("[data-action]")) {
    game.goOn();
  } else if (key === "Enter" && raised instanceof HTMLElement && !focused.matches("[data-action], [data-move]")) {
    raised.click();
  } else if (key.toLowerCase() === "h") {
    game.send({ type: "hint" });
  } else if (key.toLowerCase() in PANELS) {
    game.drawer.open(PANELS[key.toLowerCase()]);
  } else {
    return false;
  }
  return true;
}
