/** The link to a house that runs in a worker of this page. On the site it takes the place of link/link.js. */

import { word } from "../page/base/words.js";
import { setWarning } from "../page/frame/warning.js";
import { whole } from "../page/link/post.js";
import { saveFile } from "../page/screens/saved/files.js";
import { closeCurtain, showProgress, showStop } from "./curtain.js";
import { DownloadFailed, download, lookForRelease, reloadIfOutdated, takeNewRelease } from "./release.js";

/** @import {News} from "./house_worker.js" */
/** @import {Message} from "../page/link/outbox.js" */

const LOCK = "Bezique";
/** Milliseconds. After a reload, the lock of the page before can still be held for a moment. */
const OWN_OLD_LOCK = 1500;

const reload = () => location.reload();

/** The other tab stops as soon as its lock is taken, and this page's ends with the page. */
const takeBack = () => navigator.locks.request(LOCK, { steal: true }, reload);

export class Link {
  /** @param {{hello: () => Message, onMessage: (message: any) => void}} handlers */
  constructor({ hello, onMessage }) {
    this.hello = hello;
    this.onMessage = onMessage;
    /** A worker is never out of reach, and nothing waits to be sent to it. */
    this.online = true;
    this.closed = false;
    /** @type {import("../page/link/post.js").Refusal | null} */
    this.refusal = null;
    /** @type {Message[]} */
    this.unsent = [];
    /** @type {Worker | null} */
    this.worker = null;
    /** @type {ServiceWorkerRegistration | null} */
    this.registration = null;
    this.isReady = false;
  }

  async start() {
    // A page that the browser keeps for Back would keep the database from every other tab.
    addEventListener("pagehide", () => this.worker?.terminate());
    addEventListener("pageshow", (event) => event.persisted && reload());
    try {
      this.registration = await download((percent) => showProgress("downloading", percent));
    } catch (error) {
      if (!(error instanceof DownloadFailed)) throw error;
      return showStop(word("download_failed"), { retry: reload });
    }
    reloadIfOutdated(() => this.isReady);
    showProgress("starting");
    await this.beOnlyTab();
    showProgress("starting");
    await takeNewRelease(this.registration);
    if (this.registration) lookForRelease(this.registration);
    this.worker = new Worker(new URL("house_worker.js", import.meta.url), { type: "module" });
    this.worker.onmessage = ({ data }) => (typeof data === "string" ? this.receive(data) : this.onNews(data));
    this.worker.onerror = ({ message }) => this.onNews({ is: "failed", cause: message ?? "" });
  }

  /** Waits until the other tab is closed, or the player takes over from it. This one stops if another takes over. */
  beOnlyTab() {
    return new Promise((resolve) => {
      if (!navigator.locks) return resolve(null);
      const waiting = new AbortController();
      const takeOver = () => {
        waiting.abort();
        request({ steal: true });
      };
      const asking = setTimeout(() => showStop(word("other_tab"), { play_here: takeOver }), OWN_OLD_LOCK);
      const request = (/** @type {LockOptions} */ options) => {
        let isHeld = false;
        const hold = () => {
          isHeld = true;
          clearTimeout(asking);
          resolve(null);
          return new Promise(() => {});
        };
        navigator.locks.request(LOCK, options, hold).catch((error) => {
          if (isHeld) this.stop(word("other_tab"), { play_here: takeBack });
          else if (error.name !== "AbortError") hold(); // a browser that refuses locks refuses the files too
        });
      };
      request({ signal: waiting.signal });
    });
  }

  /** @param {News} news */
  async onNews(news) {
    switch (news.is) {
      case "ready":
        await takeNewRelease(this.registration);
        await warnOfStorage(news.saves);
        this.isReady = true;
        return this.send(this.hello());
      case "unusable": {
        this.isReady = false;
        const erase = () =>
          showStop(word("erase_warning"), { keep_it: reload, erase: () => this.worker?.postMessage("erase") });
        return showStop(word("unusable"), { save_files: () => news.files.forEach(saveFile), start_anew: erase });
      }
      case "held":
        return showStop(word("close_other_tab"), {});
      case "erased":
        return reload();
      case "failed":
        return this.stop(word(this.isReady ? "crashed" : "cannot_start", news), { retry: reload });
    }
  }

  /** @param {string} json */
  receive(json) {
    if (!this.isReady) return;
    closeCurtain();
    this.onMessage(JSON.parse(json));
  }

  /**
   * @param {string} text
   * @param {Record<string, () => void>} answers
   */
  stop(text, answers) {
    this.worker?.terminate();
    this.isReady = false;
    showStop(text, answers);
  }

  /** @param {Message} message */
  send(message) {
    if (this.isReady) this.worker?.postMessage(JSON.stringify(message, whole));
  }

  /** @param {Message} message */
  sendNow(message) {
    this.send(message);
  }

  restart() {}
  resume() {}
  forget() {}
}

/**
 * Some browsers ask the player, and give no answer until then.
 * @param {boolean} saves
 */
async function warnOfStorage(saves) {
  if (!saves) return setWarning("no_storage");
  const warn = (/** @type {boolean} */ lasts) => setWarning(lasts ? "" : "storage_may_go");
  warn(await navigator.storage.persisted());
  navigator.storage.persist().then(warn);
}
