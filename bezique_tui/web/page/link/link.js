/**
 * The link to the server, over plain requests. One is always waiting there, and each carries all that has not been
 * acknowledged, so any may be lost, late or repeated. The other end is web/link/channel.py.
 */

import { newSecret } from "../base/storage.js";
import { Knocker } from "./knocking.js";
import { Outbox } from "./outbox.js";
import { CHANNEL_OVER, post } from "./post.js";
import { remember, remembered } from "./tab_storage.js";

/** @import {Answer} from "host/web/link/channel" */
/** @import {Message} from "./outbox.js" */
/** @import {Refusal} from "./post.js" */

/** An answer that is this late, beyond what the link has been taking, is asked for again. */
const RETRY = 400;
const MAX_LAG = 3000;
/** Trouble that is over within this time, beyond what the link has been taking, is not worth a word. */
const BLINK = 1000;
/** A browser allows six connections to a host. The oldest request stays, in case the link is only slow. */
const MAX_REQUESTS = 4;
const PATIENCE = 10_000;
const AFTER_REFUSAL = 2000;

export class Link {
  /**
   * @param {object} handlers
   * @param {() => Message} handlers.hello gives the first message of each channel
   * @param {(message: any) => void} handlers.onMessage
   * @param {() => void} handlers.onChange called when `online`, `closed`, `refusal` or `unsent` may have changed
   */
  constructor({ hello, onMessage, onChange }) {
    this.hello = hello;
    this.onMessage = onMessage;
    this.onChange = onChange;
    this.online = true;
    /** The server has said that it stops, and none has answered since. */
    this.closed = false;
    /** @type {Refusal | null} what the latest request got in place of an answer */
    this.refusal = null;
    /** @type {Knocker | null} */
    this.knocker = null;
    this.outbox = new Outbox("", remembered("unsent"));
    this.answer = 0;
    this.heard = 0;
    this.hold = 0;
    this.lag = 0;
    this.begunAt = 0;
    /** @type {AbortController[]} the oldest first */
    this.requests = [];
    this.retryTimer = 0;
    this.troubleTimer = 0;
    this.pollIsDue = false;
  }

  start() {
    // A phone drops its connections without a word while it sleeps, so a page that wakes does not wait to find out.
    const wake = () => document.hidden || this.poll(true);
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
    this.restart();
  }

  /** Begin a new channel. What `send` has been given, before or after, is held until `resume` or `forget`. */
  restart() {
    this.abort(this.requests.length);
    this.outbox = new Outbox(newSecret(), this.outbox.leftover());
    this.answer = this.heard = this.hold = 0;
    this.begunAt = performance.now();
    this.sendNow(this.hello());
  }

  /** The messages from `send` that have not been acknowledged. */
  get unsent() {
    return this.outbox.leftover().held.map(({ message }) => message);
  }

  /**
   * It is kept, over a reload too, until the server has read it.
   * @param {Message} message
   */
  send(message) {
    this.outbox.add(message, true);
    this.flush();
  }

  /**
   * For this channel only, and ahead of what is held.
   * @param {Message} message
   */
  sendNow(message) {
    this.outbox.add(message, false);
    this.flush();
  }

  resume() {
    this.outbox.resume();
    this.flush();
  }

  forget() {
    this.outbox.forget();
    this.flush();
  }

  /** One request takes all that one tap has sent. */
  flush() {
    remember("unsent", this.outbox.leftover());
    if (this.pollIsDue) return;
    this.pollIsDue = true;
    queueMicrotask(() => {
      this.pollIsDue = false;
      if (this.outbox.queue.length || !this.requests.length) this.poll(false);
      this.onChange();
    });
  }

  /** @param {number} count of the oldest requests */
  abort(count) {
    for (const request of this.requests.splice(0, count)) request.abort();
  }

  /** @param {boolean} hurry the link is in doubt, so the server is to answer at once */
  async poll(hurry) {
    const { outbox, answer, heard } = this;
    const { channel, previous, acknowledged: after } = outbox;
    const poll = { channel, previous, answer, heard, after, messages: outbox.batch(), hurry };
    const request = new AbortController();
    if (this.requests.push(request) > MAX_REQUESTS) this.requests.splice(1, 1)[0].abort();
    const patience = setTimeout(() => request.abort(), this.hold + PATIENCE);
    const sentAt = performance.now();
    this.expectAnswer(hurry);
    const reply = await post(poll, request.signal);
    clearTimeout(patience);
    if (hurry && reply) this.abort(this.requests.indexOf(request)); // these went the way that failed
    const wasLatest = this.requests.at(-1) === request;
    this.requests = this.requests.filter((other) => other !== request);
    if (outbox !== this.outbox) return;
    if (reply === CHANNEL_OVER) this.onChannelOver();
    else if (reply && "status" in reply) this.onRefusal(reply);
    else if (reply) this.onAnswer(reply, performance.now() - sentAt, wasLatest);
    else if (wasLatest) this.onFailure();
  }

  /** @param {boolean} atOnce */
  expectAnswer(atOnce) {
    const wait = RETRY + this.lag + (atOnce || this.outbox.queue.length ? 0 : this.hold);
    this.later(wait, () => {
      this.doubt();
      if (!this.online) this.knocker?.knock();
      this.poll(true);
    });
  }

  /**
   * @param {number} wait
   * @param {() => void} action in place of the one that was to come
   */
  later(wait, action) {
    clearTimeout(this.retryTimer);
    this.retryTimer = setTimeout(action, wait);
  }

  endDoubt() {
    clearTimeout(this.troubleTimer);
    this.troubleTimer = 0;
  }

  doubt() {
    this.troubleTimer ||= setTimeout(() => {
      this.online = false;
      this.refusal = null;
      this.onChange();
    }, BLINK + this.lag);
  }

  onFailure() {
    this.doubt();
    this.later(RETRY, () => this.poll(true));
  }

  /** @param {Refusal} refusal */
  onRefusal(refusal) {
    this.endDoubt();
    this.online = false;
    this.refusal = refusal;
    this.later(AFTER_REFUSAL, () => this.poll(true));
    this.onChange();
  }

  /** The server has been restarted, or has ended the channel. */
  onChannelOver() {
    this.later(this.begunAt + RETRY - performance.now(), () => this.restart());
  }

  /**
   * @param {Answer} answer
   * @param {number} took milliseconds
   * @param {boolean} wasLatest no later request is waiting
   */
  onAnswer(answer, took, wasLatest) {
    const { outbox } = this;
    const state = () => [this.online, this.closed, this.refusal, this.unsent.length].join();
    const before = state();
    this.endDoubt();
    this.refusal = null;
    this.knocker ??= new Knocker();
    if (answer.number > this.answer) {
      this.answer = answer.number;
      this.hold = 1000 * answer.hold;
      this.closed = answer.closed;
    }
    this.online = !this.closed;
    this.lag = Math.min(MAX_LAG, 1.5 * Math.max(0, took - 1000 * answer.held));
    outbox.acknowledge(answer.heard, answer.heard_before);
    for (const message of answer.messages.slice(this.heard - answer.after)) {
      this.heard += 1;
      try {
        this.onMessage(message);
      } catch (error) {
        reportError(error);
      }
      if (outbox !== this.outbox) break;
    }
    if (this.closed) this.onFailure();
    else if (wasLatest && !(this.pollIsDue && this.outbox.queue.length)) this.poll(false);
    else this.expectAnswer(false);
    if (before === state()) return;
    remember("unsent", this.outbox.leftover());
    this.onChange();
  }
}
