/** The chat: its lines, the field to write in, and the word of a line that has not been read. */

import { button, byId, html } from "../base/dom.js";
import { draftField, typeIn } from "../base/drafts.js";
import { newSecret, store, stored } from "../base/storage.js";
import { word } from "../base/words.js";

/** @import {Chat as ChatUpdate, ChatLine} from "host/house/page/table/messages" */
/** @import {Game} from "../table/game.js" */

const MAX_LENGTH = 200;
const TOAST_TIME = 6000;

/**
 * A whole line is in its writer's language, whichever way that runs.
 * @param {string} text
 */
const said = (text) => html("bdi", {}, document.createTextNode(text));

export class Chat {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    /** @type {ChatLine[]} */
    this.lines = [];
    /** @type {string[]} the player's lines that wait for the link */
    this.unsent = [];
    this.unread = false;
    const field = { name: "chat", maxlength: MAX_LENGTH, autocomplete: "off", enterkeyhint: "send", dir: "auto" };
    this.field = draftField("chat", { ...field, "data-label": "say" });
    this.sendButton = html("button", { class: "gold", "data-action": "say", "data-word": "send" });
    this.form = html("form", { class: "say" }, this.field, this.sendButton);
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.field.value.trim()) game.send({ type: "say", id: newSecret().slice(0, 16), text: this.field.value });
      typeIn(this.field, "");
      game.drawer.scrollToEnd();
    });
  }

  /** @param {ChatUpdate} update */
  receive({ keep, lines }) {
    const last = lines.at(-1);
    this.lines = [...this.lines.slice(this.lines.length - keep), ...lines];
    if (!last || last.own) return;
    // On sitting down, a line that this browser has not shown was left while the player was away.
    const isNews = this.game.current || stored("chat_shown") !== last.text;
    store("chat_shown", last.text);
    if (!isNews || this.game.drawer.name === "chat") return;
    this.markRead();
    this.unread = true;
    const name = html("b", {}, this.game.shown?.layout.other.full_name ?? word("chat"));
    const toast = button({ id: "toast" }, () => this.game.drawer.open("chat"), name, said(last.text));
    byId("overlay").append(toast);
    setTimeout(() => toast.remove(), TOAST_TIME);
  }

  markRead() {
    this.unread = false;
    document.getElementById("toast")?.remove();
  }

  bubbles() {
    const waiting = () => html("small", {}, ` (${word("not_sent")})`);
    return [
      ...this.lines.map(({ own, text }) => html("p", { class: own ? "own" : null }, said(text))),
      ...this.unsent.map((text) => html("p", { class: "own" }, said(text), waiting())),
    ];
  }
}
