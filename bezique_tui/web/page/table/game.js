/** The match as this page knows it: the host's last table, and the move that has not been answered yet. */

import { announce } from "../base/announcer.js";
import { button, byId, focusOn, html, redraw } from "../base/dom.js";
import { preference } from "../base/preferences.js";
import { store, stored } from "../base/storage.js";
import { joined, spoken } from "../base/text.js";
import { language, paragraph, word } from "../base/words.js";
import { Drawer } from "../panels/drawer.js";
import { figures } from "../panels/paper.js";
import { Ending } from "./ending.js";
import { listenToKeys } from "./keys.js";
import { withMotion } from "./motion.js";
import { Prompt } from "./prompt.js";
import { drawTable } from "./table.js";

/** @import {Chat, ChatLine, Log, TableUpdate} from "host/web/messages" */
/** @import {Message} from "../link/outbox.js" */
/** @import {Panel} from "../panels/drawer.js" */
/** @import {Paragraph, Shown} from "host/presenter/table/shown" */

const TOAST_TIME = 6000;
const SIDE_LOG_LINES = 40;
/** As in sizes.css. */
const hasSide = matchMedia("(orientation: landscape) and (min-width: 900px) and (min-height: 560px)");

export class Game {
  /**
   * @param {(message: Message) => void} send it is kept until the host has it
   * @param {() => void} leave
   */
  constructor(send, leave) {
    this.send = send;
    this.leave = leave;
    /** @type {string | null} what is wrong with the link, as a key of the words */
    this.trouble = null;
    /** @type {string[]} the player's lines of chat that wait for the link */
    this.unsentChat = [];
    /** @type {TableUpdate | null} */
    this.table = null;
    /** @type {Paragraph[]} */
    this.log = [];
    /** @type {ChatLine[]} */
    this.chat = [];
    this.unread = false;
    /** @type {{match: string, revision: number, question: number} | null} answered, until the table has moved on */
    this.pending = null;
    /** Whether this sitting has brought a table, so that what follows is news. */
    this.current = false;
    this.prompt = new Prompt(this);
    this.drawer = new Drawer(this);
    this.ending = new Ending(this);
    listenToKeys(this);
    addEventListener("resize", () => this.paint());
  }

  get shown() {
    return this.table?.shown ?? null;
  }

  get question() {
    return this.pending ? null : (this.shown?.question ?? null);
  }

  /** The summary that the host shows, unless the player has been through it. */
  get summary() {
    const summary = this.shown?.summary;
    return summary && stored("read") !== `${this.table?.match} ${summary.number}` ? summary : null;
  }

  get preferences() {
    return {
      language: language(),
      speed: preference("speed"),
      aid: this.drawer.name === "aids" ? this.drawer.aid : "none",
    };
  }

  sendPreferences() {
    this.send({ type: "prefer", preferences: this.preferences });
  }

  get online() {
    return this.trouble === null;
  }

  /** The host has seated this tab anew, and is about to send the whole table. */
  begin() {
    this.pending = null;
    this.current = false;
  }

  /**
   * @param {string | null} trouble
   * @param {Message[]} unsent
   */
  setLink(trouble, unsent) {
    const lines = unsent.filter(({ type }) => trouble && type === "say").map(({ text }) => String(text));
    if (trouble === this.trouble && lines.length === this.unsentChat.length) return;
    this.trouble = trouble;
    this.unsentChat = lines;
    this.draw();
  }

  /** @param {TableUpdate | Log | Chat | Panel} message */
  receive(message) {
    if (message.type === "table") this.onTable(message);
    else if (message.type === "log") this.onLog(message);
    else if (message.type === "chat") this.onChat(message);
    else this.onPanel(message);
  }

  /** Forget the table, when another is about to be shown or none. */
  clear() {
    this.table = null;
    this.drawer.close();
    this.ending.close();
    byId("table").hidden = true;
    document.title = "Bezique";
  }

  /** @param {string} move */
  move(move) {
    if (!this.table || !this.question) return;
    const answered = { match: this.table.match, revision: this.table.shown.revision };
    this.pending = { ...answered, question: this.question.number };
    this.send({ type: "move", ...answered, move });
    this.draw();
  }

  goOn() {
    this.send({ type: "go_on", summary: this.summary !== null });
    if (this.summary) store("read", `${this.table?.match} ${this.summary.number}`);
    this.draw();
  }

  /** @param {TableUpdate} table */
  onTable(table) {
    const { shown } = table;
    const before = this.shown;
    const first = !this.current;
    this.table = table;
    this.current = true;
    const movedOn = this.pending?.match !== table.match || this.pending.revision !== shown.revision;
    const askedAgain = shown.question && shown.question.number !== this.pending?.question;
    if (movedOn || askedAgain) this.pending = null;
    if (shown.summary && !this.summary && (first || !before?.summary)) this.send({ type: "go_on", summary: true });
    if (first) this.drawer.fetch();
    if (!before && shown.layout.last_trick)
      this.paint(); // these cards were dealt long ago
    else this.draw();
    const told = [before?.headline, ...(before?.notes ?? []), this.log.at(-1)].map((line) => spoken(line?.text ?? ""));
    for (const { text } of [shown.headline, ...shown.notes]) {
      if (!told.includes(spoken(text))) announce(text);
    }
    if (shown.hint && !before?.hint) announce(joined([shown.hint.lines[0].text, shown.hint.lines[0].reason], ": "));
    if (shown.result && shown.result.status !== before?.result?.status) announce(shown.result.status);
    if (shown.question && !before?.question) this.focusOnQuestion();
  }

  /** When the card that had the focus has been played, a screen reader would otherwise start from the top. */
  focusOnQuestion() {
    if (document.activeElement !== document.body && !this.question?.declaring) return;
    byId("said").tabIndex = -1;
    if (!document.querySelector("dialog[open]")) focusOn(byId("said"));
  }

  /** @param {Log} log */
  onLog({ keep, lines, news }) {
    if (news) {
      for (const line of lines) announce(line.text);
    }
    this.log = [...this.log.slice(0, keep), ...lines];
  }

  /** @param {Chat} chat */
  onChat({ lines }) {
    const last = lines.at(-1);
    this.chat = lines;
    if (!last || last.own || !this.current || this.drawer.name === "chat") return;
    this.unread = true;
    const name = html("bdi", {}, this.shown?.layout.other.full_name ?? "");
    const toast = button({ id: "toast" }, () => this.drawer.open("chat"), name, last.text);
    document.getElementById("toast")?.remove();
    byId("overlay").append(toast);
    setTimeout(() => toast.remove(), TOAST_TIME);
  }

  /** @param {Panel} panel */
  onPanel(panel) {
    this.drawer.receive(panel);
    this.draw();
  }

  draw() {
    if (this.table) withMotion(() => this.paint());
  }

  paint() {
    if (!this.table) return;
    const { shown } = this.table;
    byId("table").hidden = false;
    document.title = this.question ? `● ${word("your_turn")} · Bezique` : "Bezique";
    if (this.drawer.name === "chat") {
      this.unread = false;
      document.getElementById("toast")?.remove();
    }
    byId("menu-button").toggleAttribute("data-unread", this.unread);
    this.prompt.draw(shown);
    drawTable(this.table);
    this.prompt.markCards();
    if (hasSide.matches) this.drawSide(shown);
    this.ending.draw(shown);
    this.drawer.draw(shown);
  }

  /** @param {Shown} shown */
  drawSide(shown) {
    const lines = [...shown.sheet.deals, ...shown.sheet.lines];
    redraw(byId("side-sheet"), [lines, shown.layout.other.full_name], () => [figures(shown.layout, lines)]);
    const latest = this.log.slice(-SIDE_LOG_LINES);
    redraw(byId("side-log"), latest, () => latest.map(paragraph));
  }
}
