/**
 * The worker that runs the house. The page's messages and the house's are JSON texts, and anything else is `News`.
 * The other end is house/site/running.py.
 */

import { startPython } from "./python.js";
import { copiesOf, erase, flush, HOME, mountHome, openFiles } from "./storage.js";
import { Thinker } from "./thinker.js";

/**
 * @typedef {{is: "ready", saves: boolean} | {is: "unusable", files: File[]} | {is: "held" | "erased"}
 *   | {is: "failed", cause: string}} News
 */

/** @type {string[]} */
const inbox = [];
/** @type {(nothing: null) => void} */
let onArrival = () => {};
const [urgent, patient] = [new Thinker(), new Thinker()];

const worker = {
  async receive() {
    if (!inbox.length) {
      await new Promise((resolve) => {
        onArrival = resolve;
      });
    }
    return inbox.shift();
  },
  /** @param {string} message */
  send(message) {
    flush();
    postMessage(message);
  },
  think: (/** @type {any} */ work, /** @type {boolean} */ isUrgent) => (isUrgent ? urgent : patient).ask(work.toJs()),
};

addEventListener("message", ({ data }) => {
  inbox.push(data);
  onArrival(null);
});

const tell = (/** @type {News} */ news) => postMessage(news);

async function run() {
  const [python, stored] = await Promise.all([startPython(["bezique"]), openFiles(() => tell({ is: "held" }))]);
  const files = stored ?? new Map();
  mountHome(python, files);
  const running = python.pyimport("bezique_tui.house.site.running");
  python.runPython("gc.freeze()");
  tell({ is: "ready", saves: stored !== null });
  await running.run(worker, HOME);
  tell({ is: "unusable", files: copiesOf(files) });
  addEventListener("message", ({ data }) => {
    if (data !== "erase") return;
    erase(files);
    tell({ is: "erased" });
  });
}

run().catch((error) => {
  console.error(error);
  tell({ is: "failed", cause: String(error).trim().split("\n").at(-1) ?? "" });
});
