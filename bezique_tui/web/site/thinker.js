/** The house's end of a worker that thinks. The worker is started when it is first asked, and again if it has died. */

export class Thinker {
  constructor() {
    /** @type {Worker | null} */
    this.worker = null;
    /** @type {((answer: Uint8Array | undefined) => void)[]} the oldest first */
    this.waiting = [];
  }

  /**
   * @param {Uint8Array} work
   * @returns {Promise<Uint8Array | undefined>}
   */
  ask(work) {
    this.worker ??= this.start();
    this.worker.postMessage(work);
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  start() {
    const worker = new Worker(new URL("thinking_worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => (data ? this.waiting.shift()?.(data) : this.stop());
    worker.onerror = (event) => {
      event.preventDefault(); // or it would count as the house's own
      this.stop();
    };
    return worker;
  }

  stop() {
    this.worker?.terminate();
    this.worker = null;
    for (const resolve of this.waiting.splice(0)) resolve(undefined);
  }
}
