/** The menu: a tile for each panel, the ways out, and the preferences. */

import { button, html, icon } from "../base/dom.js";
import { showNotice } from "../base/notice.js";
import { settingRows } from "../base/preferences.js";
import { word } from "../base/words.js";

/** @import {TableUpdate} from "host/house/page/table/messages" */
/** @import {Game} from "../table/game.js" */

/**
 * The panels that a table has.
 * @param {TableUpdate} table
 */
export function panelsOf({ shown: { allowed }, has_chat }) {
  const has = {
    sheet: allowed.sheet,
    tally: allowed.sheet,
    log: true,
    chat: has_chat,
    rules: true,
    aids: allowed.aids,
  };
  return Object.entries(has).flatMap(([name, offered]) => (offered ? [name] : []));
}

/**
 * @param {Game} game
 * @param {TableUpdate} table
 */
export function menu(game, table) {
  /** @type {(name: string, action: () => void, drawn?: string) => HTMLElement} */
  const tile = (name, action, drawn = name) => {
    const attributes = { "data-action": name, "data-unread": name === "chat" && game.chat.unread };
    return button(attributes, action, icon(drawn), word(name));
  };
  /**
   * @param {string} name
   * @param {string} warning
   * @param {() => void} act
   */
  const afterWarning = (name, warning, act) => () => {
    const surely = () => {
      act();
      game.drawer.close();
    };
    showNotice(word(name), warning, [
      [word("keep_playing"), "keep-playing", () => game.draw()],
      [word(name), `${name}-surely`, surely],
    ]);
  };
  const resign = afterWarning("resign", word("resign_warning"), () =>
    game.send({ type: "resign", match: table.match }),
  );
  const callOff = afterWarning("call-off", word("call_off_warning"), () => game.ask("call_off"));
  const tiles = [
    ...panelsOf(table).map((name) => tile(name, () => game.drawer.open(name))),
    tile("leave", () => game.drawer.close().then(game.leave)),
    table.shown.allowed.resign ? tile("resign", resign) : null,
    table.shown.allowed.call_off ? tile("call-off", callOff, "resign") : null,
  ];
  return [html("div", { class: "tiles" }, ...tiles), html("div", {}, ...settingRows(table.has_warning))];
}
