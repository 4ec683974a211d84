/**
 * Keeps fresh connections opening towards a server that has fallen silent.
 *
 * Chromium goes on opening a connection after its request has been given up, and allows six to a host. Those six soon
 * wait up to a minute between TCP's tries. Only a synchronous request may open a seventh, and that must be made in a
 * worker. Whichever connection opens first is given to the link's own request.
 */

/** Milliseconds. With TCP's first retry after 1 s, a packet then leaves every second. */
const BETWEEN_KNOCKS = 2000;

export class Knocker {
  /** Make it while the server answers, since the worker's script must be fetched. */
  constructor() {
    const script = new URL("knocking_worker.js", import.meta.url).href;
    const policy = Reflect.get(globalThis, "trustedTypes")?.createPolicy("knocking", { createScriptURL: () => script });
    this.worker = new Worker(policy?.createScriptURL("") ?? script);
    this.knockedAt = -Infinity;
  }

  /** Opens a new connection, unless that has just been done. */
  knock() {
    if (document.hidden || performance.now() < this.knockedAt + BETWEEN_KNOCKS) return;
    this.knockedAt = performance.now();
    this.worker.postMessage(null);
  }
}
