/** The messages that the server has not acknowledged. It does no input or output. */

/** @typedef {{type: string, [field: string]: unknown}} Message */
/** @typedef {{message: Message, number: number | null}} Held with its number in the previous channel, if it had one */
/** @typedef {{previous: string | null, held: Held[]}} Leftover */

/** Characters of JSON in one request, which keeps it under the server's limit of 32 kB. */
const MOST = 8000;

export class Outbox {
  /**
   * @param {string} channel
   * @param {Leftover | null} leftover from the channel before, which is held until `resume`
   */
  constructor(channel, leftover) {
    this.channel = channel;
    this.previous = leftover?.previous ?? null;
    /** @type {Held[] | null} */
    this.held = leftover?.held ?? [];
    /** @type {{message: Message, lasting: boolean}[]} */
    this.queue = [];
    this.acknowledged = 0;
  }

  /**
   * @param {Message} message
   * @param {boolean} lasting whether it is still meant in a later channel
   */
  add(message, lasting) {
    if (JSON.stringify(message).length > MOST) throw new RangeError(`A "${message.type}" is too long to send.`);
    if (lasting && this.held) this.held.push({ message, number: null });
    else this.queue.push({ message, lasting });
  }

  resume() {
    this.queue.push(...(this.held ?? []).map(({ message }) => ({ message, lasting: true })));
    this.held = null;
  }

  /** What has been sent in this channel may still arrive, but is not carried over to the next. */
  forget() {
    this.held &&= [];
    for (const entry of this.queue) entry.lasting = false;
  }

  /**
   * @param {number} heard how many of this channel's messages the server has read
   * @param {number} heardBefore and of the previous channel's
   */
  acknowledge(heard, heardBefore) {
    this.acknowledged += this.queue.splice(0, heard - this.acknowledged).length;
    this.held &&= this.held.filter(({ number }) => number === null || number > heardBefore);
  }

  /** The first of the queue, as many as one request holds. */
  batch() {
    let size = 0;
    return this.queue
      .map(({ message }) => message)
      .filter((message) => {
        size += JSON.stringify(message).length;
        return size <= MOST;
      });
  }

  /** @returns {Leftover} what the next channel takes over */
  leftover() {
    if (this.held) return { previous: this.previous, held: this.held };
    const numbered = this.queue.map(({ message }, at) => ({ message, number: this.acknowledged + at + 1 }));
    return { previous: this.channel, held: numbered.filter((_, at) => this.queue[at].lasting) };
  }
}
