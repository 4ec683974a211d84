/** The menu, and the panels that it opens: sheet, tally, log, chat, rules and aids. */

import { contentOf, setOpen } from "../base/announcer.js";
import { button, byId, dialogById, focusOn, html, icon, redraw } from "../base/dom.js";
import { showNotice } from "../base/notice.js";
import { languageSwitch, preference, preferenceSwitch } from "../base/preferences.js";
import { paragraph, word } from "../base/words.js";
import { aidTable, ruleBook, scoreSheet, tallySheet } from "./paper.js";

/** @import {Shown} from "host/presenter/table/shown" */
/** @import {Game} from "../table/game.js" */
/** @import {RulesPanel, SheetPanel, TallyPanel} from "host/web/panels" */
/** @typedef {RulesPanel | SheetPanel | TallyPanel} Panel */

const FROM_THE_HOST = ["sheet", "tally", "rules"];
const AIDS = ["possible", "unseen"];
const PREFERENCES = /** @type {const} */ (["theme", "pack", "speed"]);
const MAX_CHAT = 200;

export class Drawer {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    /** The panel that is open, if any. */
    this.name = "";
    /** @type {Panel | null} */
    this.panel = null;
    /** @type {Map<string, Panel>} the latest of each, to show with the result when the host has gone */
    this.kept = new Map();
    this.aid = AIDS[0];
    this.dialog = dialogById("drawer");
    this.head = html("header");
    this.body = html("div", { tabindex: 0 });
    this.field = html("input", { name: "chat", maxlength: MAX_CHAT, autocomplete: "off", enterkeyhint: "send" });
    this.sendButton = html("button", { class: "gold", "data-action": "say", "data-word": "send" });
    this.form = html("form", { class: "say" }, this.field, this.sendButton);
    this.field.setAttribute("data-label", "say");
    contentOf(this.dialog).append(this.head, this.body, this.form);
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.field.value.trim()) game.send({ type: "say", text: this.field.value });
      this.field.value = "";
    });
    this.dialog.addEventListener("close", () => this.dialog.open || this.close());
    this.dialog.addEventListener("click", (event) => event.target === this.dialog && this.close());
    byId("menu-button").addEventListener("click", () => this.open("menu"));
  }

  /** @param {string} name */
  open(name) {
    if (name === "aids" && !this.game.shown?.allowed.aids) return;
    this.show(name);
    focusOn(name === "chat" ? this.field : this.body);
  }

  close() {
    if (this.name) this.show("");
  }

  /** @param {string} name */
  show(name) {
    const aidChanges = name === "aids" || this.name === "aids";
    this.name = name;
    this.panel = null;
    if (aidChanges) this.game.sendPreferences();
    this.fetch();
    setOpen(this.dialog, name !== "");
    this.game.draw();
  }

  /** @param {Panel} panel */
  receive(panel) {
    this.kept.set(panel.type, panel);
    if (panel.type === this.name) this.panel = panel;
  }

  /** @param {number | null} deal */
  fetch(deal = null) {
    if (FROM_THE_HOST.includes(this.name)) this.game.send({ type: "open", panel: this.name, deal });
  }

  /** @param {Shown} shown */
  draw(shown) {
    if (!this.name) return;
    this.dialog.setAttribute("data-panel", this.name);
    redraw(this.head, this.name, () => [
      this.name === "menu" ? null : this.roundButton("menu", () => this.open("menu")),
      html("h2", { id: "drawer-title" }, word(this.name)),
      this.roundButton("close", () => this.close()),
    ]);
    this.form.hidden = this.name !== "chat";
    this.sendButton.disabled = !shown.allowed.chat;
    this.body.className = `scroller ${[...FROM_THE_HOST, "aids"].includes(this.name) ? "paper" : this.name}`;
    const [values, build] = this.content(shown);
    const changed = redraw(this.body, [this.name, values], build);
    if (changed && ["log", "chat"].includes(this.name)) this.body.scrollTop = this.body.scrollHeight;
  }

  /**
   * @param {string} name
   * @param {() => void} action
   */
  roundButton(name, action) {
    const attributes = { class: "round", "data-action": `drawer-${name}`, "aria-label": word(name) };
    return button(attributes, action, icon(name));
  }

  /**
   * @param {Shown} shown
   * @returns {[unknown, () => import("../base/dom.js").Child[]]} the values that the open panel shows, and how to build it
   */
  content(shown) {
    const { game } = this;
    const panel = this.panel ?? (shown.result && !game.online ? this.kept.get(this.name) : null);
    if (this.name === "menu") {
      const values = [shown.allowed.aids, shown.allowed.resign, game.unread, PREFERENCES.map(preference)];
      return [values, () => this.menu(shown)];
    }
    if (this.name === "log") return [game.log, () => game.log.map(paragraph)];
    if (this.name === "chat") {
      const said = () => game.chat.map((line) => html("p", { class: line.own ? "own" : null }, line.text));
      const waiting = (/** @type {string} */ text) =>
        html("p", { class: "own" }, text, " ", html("small", {}, `(${word("not_sent")})`));
      return [[game.chat, game.unsentChat], () => [...said(), ...game.unsentChat.map(waiting)]];
    }
    if (this.name === "aids") return [[this.aid, shown.aid], () => this.aids(shown)];
    if (panel?.type === "rules") return [panel, () => ruleBook(panel)];
    if (panel?.type === "tally") return [panel, () => tallySheet(panel, shown.layout)];
    if (panel?.type === "sheet") {
      const foot = shown.sheet.lines;
      return [[panel, foot], () => scoreSheet(panel, shown.layout, foot, (deal) => this.fetch(deal))];
    }
    return [game.trouble, () => (game.trouble ? [html("p", {}, word(game.trouble))] : [])];
  }

  /** @param {Shown} shown */
  aids(shown) {
    const tabs = AIDS.map((aid) => {
      const choose = () => {
        this.aid = aid;
        this.show("aids");
      };
      return button({ "data-action": aid, "aria-pressed": String(aid === this.aid) }, choose, word(aid));
    });
    return [html("div", { class: "switch" }, ...tabs), ...(shown.aid ? aidTable(shown.aid) : [])];
  }

  /** @param {Shown} shown */
  menu({ allowed }) {
    /** @type {(name: string, action: () => void) => HTMLElement} */
    const tile = (name, action) => {
      const attributes = { "data-action": name, "data-unread": name === "chat" && this.game.unread };
      return button(attributes, action, icon(name), word(name));
    };
    /** @type {(name: string, buttons: HTMLElement[]) => HTMLElement} */
    const setting = (name, buttons) =>
      html(
        "div",
        { class: "setting" },
        word(name),
        html("div", { class: "switch", role: "group", "aria-label": word(name) }, ...buttons),
      );
    const panels = ["sheet", "tally", "log", "chat", "rules", ...(allowed.aids ? ["aids"] : [])];
    const match = this.game.table?.match;
    const resignSurely = () => {
      this.game.send({ type: "resign", match });
      this.close();
    };
    const resign = () =>
      showNotice(word("resign"), word("resign_warning"), [
        [word("keep_playing"), "keep-playing", () => {}],
        [word("resign"), "resign-surely", resignSurely],
      ]);
    const tiles = [
      ...panels.map((name) => tile(name, () => this.open(name))),
      tile("leave", () => this.game.leave()),
      allowed.resign ? tile("resign", resign) : null,
    ];
    const settings = [
      setting("language", languageSwitch()),
      ...PREFERENCES.map((name) => setting(name, preferenceSwitch(name))),
    ];
    return [html("div", { class: "tiles" }, ...tiles), html("div", {}, ...settings)];
  }
}
