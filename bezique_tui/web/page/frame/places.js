/** The place that the tab has open. It is kept in the browser's history, which gives Back and outlasts a reload. */

/** A tab can be restored without the history behind it. After so long, Back leads home instead. */
const NO_WAY_BACK = 2000;

export class Places {
  /**
   * @param {(origin: string) => void} onChange called when the player has gone elsewhere
   * @param {() => boolean} takesBack offers the browser's Back to the screen, and says whether that has used it
   */
  constructor(onChange, takesBack) {
    this.onChange = onChange;
    this.takesBack = takesBack;
    /** @type {string} */
    this.current = history.state?.place ?? "";
    /** @type {number} how many places lie behind this one */
    this.depth = history.state?.depth ?? 0;
    /** A timer, while `back` waits for the browser. */
    this.goingBack = 0;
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
    this.goingBack = setTimeout(() => this.arrive("", 0), NO_WAY_BACK);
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
    } else if (history.state && depth === this.depth - 1 && !this.goingBack && this.takesBack()) {
      history.forward();
    } else {
      this.arrive(place, depth);
    }
  }

  /**
   * @param {string} place
   * @param {number} depth
   */
  arrive(place, depth) {
    const origin = this.current;
    this.current = place;
    this.depth = depth;
    clearTimeout(this.goingBack);
    this.goingBack = 0;
    this.note();
    this.onChange(origin);
  }
}
