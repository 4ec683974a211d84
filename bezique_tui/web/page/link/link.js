/** The connection to the host, kept up for as long as it is wanted. */

const TICK = 250;
/** The host sends a beat every second. A socket is in doubt when one is late, and given up after three. */
const LATE = 1400;
const SILENCE = 3000;
const KNOCK_TIME = 2000;
const TAKEN_OVER = 4001;

export class Link {
  /**
   * @param {(message: any) => void} onMessage
   * @param {() => void} onLost
   * @param {() => void} onTakenOver
   */
  constructor(onMessage, onLost, onTakenOver) {
    this.onMessage = onMessage;
    this.onLost = onLost;
    this.onTakenOver = onTakenOver;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.wanted = false;
    this.heardAt = 0;
    this.ticks = 0;
    setInterval(() => this.tick(), TICK);
    // A phone drops its sockets without a word while it sleeps, so a page that wakes does not wait to find out.
    const wake = () => this.wanted && !document.hidden && this.open();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
  }

  open() {
    if (this.socket) this.lose();
    this.wanted = true;
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/`);
    this.socket = socket;
    this.heardAt = Date.now();
    socket.addEventListener("message", (event) => {
      if (this.socket !== socket) return;
      this.heardAt = Date.now();
      this.onMessage(JSON.parse(event.data));
    });
    socket.addEventListener("close", (event) => {
      if (this.socket !== socket) return;
      if (event.code === TAKEN_OVER) this.onTakenOver();
      else this.lose();
    });
  }

  close() {
    this.wanted = false;
    this.socket?.close();
    this.socket = null;
  }

  lose() {
    this.socket?.close();
    this.socket = null;
    this.onLost();
  }

  /** @param {object} message */
  send(message) {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    return true;
  }

  tick() {
    const silence = document.hidden ? 0 : Date.now() - this.heardAt;
    if (this.socket && silence > SILENCE) this.lose();
    if (this.wanted && (!this.socket || silence > LATE) && this.ticks++ % 2 === 0) this.knock();
  }

  /**
   * A browser makes each failed WebSocket wait longer than the last, so plain requests look for the host. If it
   * answers one while the socket has stayed silent, the socket is dead.
   */
  async knock() {
    const heardAt = this.heardAt;
    const answer = await fetch("knock", { signal: AbortSignal.timeout(KNOCK_TIME) }).catch(() => null);
    if (answer?.ok && this.wanted && (!this.socket || this.heardAt === heardAt)) this.open();
  }
}
