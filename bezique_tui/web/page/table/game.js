/** The match as this page knows it: the host's last table, and the move that has not been answered yet. */

import { announce } from "../base/announcer.js";
import { byId, focusOn, html, redraw } from "../base/dom.js";
import { preference } from "../base/preferences.js";
import { store, stored } from "../base/storage.js";
import { spoken } from "../base/text.js";
import { language, paragraph, word } from "../base/words.js";
import { Chat } from "../panels/chat.js";
import { Drawer } from "../panels/drawer.js";
import { figures } from "../panels/sheet.js";
import { chime } from "./chime.js";
import { Drag } from "./drag.js";
import { Ending } from "./ending.js";
import { listenToKeys } from "./keys.js";
import { withMotion } from "./motion.js";
import { worthTelling } from "./news.js";
import { Prompt } from "./prompt.js";
import { drawTable } from "./table.js";

/** @import {Paragraph} from "host/presenter/table/shown" */
/** @import {Chat as ChatUpdate, Log, PagePreferences, TableUpdate} from "host/house/page/table/messages" */
/** @import {Message} from "../link/outbox.js" */
/** @import {Panel} from "../panels/drawer.js" */

const [SIDE_DEALS, SIDE_LOG_LINES] = [5, 40];
/** As in sizes.css. */
const hasSide = matchMedia("(orientation: landscape) and (min-width: 900px) and (min-height: 560px)");

export class Game {
  /**
   * @param {(message: Message) => void} send it is kept until the host has it
   * @param {() => void} leave
   * @param {(match: string, deal: number | null) => void} review
   */
  constructor(send, leave, review) {
    this.send = send;
    this.leave = leave;
    this.review = review;
    /** @type {string | null} what is wrong with the link, as a key of the words */
    this.trouble = null;
    /** @type {TableUpdate | null} */
    this.table = null;
    /** @type {Paragraph[]} */
    this.log = [];
    /** @type {{match: string, revision: number, question: number, move: string} | null} until the table moves on */
    this.pending = null;
    /** Whether this sitting has brought a table, so that what follows is news. */
    this.current = false;
    /** Whether the other player has been to move since the last question. */
    this.waited = false;
    this.prompt = new Prompt(this);
    this.drag = new Drag(this);
    this.chat = new Chat(this);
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
    return summary && stored("read") !== this.summaryKey ? summary : null;
  }

  get summaryKey() {
    return `${this.table?.match} ${this.shown?.summary?.number}`;
  }

  get preferences() {
    return /** @type {PagePreferences} */ ({
      language: language(),
      speed: preference("speed"),
      by_rank: preference("sort") === "by_rank",
      quick_play: preference("quick_play") === "on",
      warning: preference("warning") === "on",
    });
  }

  sendPreferences() {
    this.send({ type: "prefer", preferences: this.preferences });
    this.drawer.fetch();
  }

  /** The host has seated this tab anew, and is about to send the whole table. */
  begin() {
    this.pending = null;
    this.prompt.asked = ""; // questions are numbered anew, and no card may stay raised from before
    this.current = false;
    this.prompt.lower();
  }

  /**
   * @param {string | null} trouble
   * @param {Message[]} unsent
   */
  setLink(trouble, unsent) {
    const lines = unsent.filter(({ type }) => trouble && type === "say").map(({ text }) => String(text));
    if (trouble === this.trouble && lines.length === this.chat.unsent.length) return;
    this.trouble = trouble;
    this.chat.unsent = lines;
    this.draw();
  }

  /** @param {TableUpdate | Log | ChatUpdate | Panel} message */
  receive(message) {
    if (message.type === "table") return this.onTable(message);
    if (message.type === "log") return this.onLog(message);
    if (message.type === "chat") return this.chat.receive(message);
    this.drawer.receive(message);
    if (message.type === this.drawer.name) this.draw();
  }

  /** Forget the table, when another is about to be shown or none. */
  clear() {
    this.table = null;
    this.drag.putBack();
    this.drawer.close();
    this.drawer.kept = {};
    this.ending.close();
    this.chat.markRead();
    for (const id of ["hand", "tabled", "announcer"]) byId(id).replaceChildren();
    for (const id of ["said", "tools", "asking", "choices"]) redraw(byId(id), null, () => []);
    byId("table").hidden = true;
    document.title = "Bezique";
  }

  /** @param {string} move */
  move(move) {
    if (!this.table || !this.question) return;
    const answer = { match: this.table.match, revision: this.table.shown.revision, move };
    this.pending = { ...answer, question: this.question.number };
    this.send({ type: "move", ...answer });
    this.draw();
  }

  /** @param {string} request one of the host's `Request`s, about the table as it is on show */
  ask(request) {
    if (this.shown) this.send({ type: "ask", request, revision: this.shown.revision });
  }

  goOn() {
    this.send({ type: "go_on", summary: this.summary !== null, pause: !this.summary && !this.table?.waits });
    if (this.summary) store("read", this.summaryKey);
    this.draw();
  }

  /** @param {TableUpdate} table */
  onTable(table) {
    const { shown } = table;
    const [before, first, pending] = [this.table, !this.current, this.pending];
    this.table = table;
    this.current = true;
    const movedOn = pending?.match !== table.match || pending.revision !== shown.revision;
    const askedAgain = shown.question && shown.question.number !== pending?.question;
    if (movedOn || askedAgain || shown.doubt?.move === pending.move) this.pending = null;
    if (pending && shown.doubt?.move === pending.move) this.prompt.raised = pending.move;
    if (shown.summary && !this.summary && (first || !before?.shown.summary))
      this.send({ type: "go_on", summary: true });
    if (this.drawer.name === "aids" && before?.match !== table.match) this.drawer.close();
    if (first && this.drawer.name) this.drawer.show(this.drawer.name);
    if (!before && shown.layout.last_trick)
      this.paint(); // these cards were dealt long ago
    else this.draw();
    const told = [...worthTelling(before?.match === table.match ? before : null), this.log.at(-1)?.text ?? ""];
    for (const text of worthTelling(table)) {
      if (!told.map(spoken).includes(spoken(text))) announce(text);
    }
    if (shown.question && !before?.shown.question) this.focusOnQuestion();
    const newlyAsked = shown.asking?.own === false && !before?.shown.asking && !first;
    if ((shown.question && this.waited) || newlyAsked) chime();
    this.waited = !shown.question && (this.waited || shown.layout.other.to_move);
  }

  /** When the card that had the focus has been played, a screen reader would otherwise start from the top. */
  focusOnQuestion() {
    if (document.activeElement !== document.body && !this.question?.declaring) return;
    byId("said").tabIndex = -1;
    if (!document.querySelector("dialog[open]")) focusOn(byId("said"));
  }

  /** @param {Log} log */
  onLog({ keep, lines, news }) {
    for (const line of news ? lines : []) announce(line.text);
    this.log = [...this.log.slice(0, keep), ...lines];
  }

  draw() {
    if (this.table) withMotion(() => this.paint());
  }

  paint() {
    const { table } = this;
    if (!table) return;
    byId("table").hidden = false;
    document.title = this.question ? `● ${word("your_turn")} · Bezique` : "Bezique";
    if (this.drawer.name === "chat") this.chat.markRead();
    byId("menu-button").toggleAttribute("data-unread", this.chat.unread);
    this.prompt.draw(table.shown);
    drawTable(table);
    this.prompt.markCards();
    this.drag.follow();
    if (hasSide.matches) this.drawSide(table);
    this.ending.draw(table);
    this.drawer.draw(table);
  }

  /** @param {TableUpdate} table */
  drawSide({ in_play, shown: { layout } }) {
    const { deals = [], foot = [] } = this.drawer.kept.sheet?.sheet ?? {};
    const names = [layout.own.full_name, layout.other.full_name];
    redraw(byId("side-sheet"), [deals.slice(-SIDE_DEALS), in_play, names], () => {
      const finished = deals.slice(-SIDE_DEALS).map(({ label, points: [own, other] }) => ({
        ...foot[0],
        label,
        own,
        other,
        ink: /** @type {const} */ (""),
        ruled: false,
      }));
      return [
        deals.length ? figures(names, [...finished, foot[0]]) : null,
        ...(in_play.length ? [html("h3", {}, word("in_play")), figures(names, in_play)] : []),
      ];
    });
    const latest = this.log.slice(-SIDE_LOG_LINES);
    redraw(byId("side-log"), latest, () => latest.map(paragraph));
  }
}
