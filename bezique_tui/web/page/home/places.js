/** The place that the tab has open. It is kept in the browser's history, which gives Back and outlasts a reload. */

export class Places {
  /** @param {(origin: string) => void} onChange called when the player has gone elsewhere */
  constructor(onChange) {
    this.onChange = onChange;
    /** @type {string} */
    this.current = history.state?.place ?? "";
    /** @type {number} how many places lie behind this one */
    this.depth = history.state?.depth ?? 0;
    this.goingBack = false;
    this.note();
    addEventListener("popstate", () => this.onHistory());
  }

  /**
   * @param {string} place
   * @param {boolean} replace Back skips the place that is left
   */
  go(place, replace) {
    const origin = this.current;
    this.follow(place, replace);
    this.onChange(origin);
  }

  /**
   * Where the house has already gone.
   * @param {string} place
   * @param {boolean} replace
   */
  follow(place, replace) {
    this.current = place;
    if (replace && (this.depth || !place)) return this.note();
    this.depth += 1;
    history.pushState({ place, depth: this.depth }, "");
  }

  back() {
    if (this.goingBack || !this.depth) return;
    this.goingBack = true;
    history.back();
  }

  note() {
    history.replaceState({ ...history.state, place: this.current, depth: this.depth }, "");
  }

  /** A panel at the table has an entry of its own, at the same depth. A link that is scanned anew has no state. */
  onHistory() {
    const { place = "", depth = 0 } = history.state ?? {};
    if (depth === this.depth) {
      this.note();
      if (this.goingBack) history.back();
      return;
    }
    const origin = this.current;
    this.current = place;
    this.depth = depth;
    this.goingBack = false;
    this.note();
    this.onChange(origin);
  }
}
