/** An open panel has an entry of its own in the browser's history, so that Back closes it and stays at the table. */

/** @type {(() => void) | null} called when the entry that is being taken away has gone */
let gone = null;
/** @type {Promise<void>} */
let going = Promise.resolve();

// A reload has closed the panel.
if (history.state?.panel) history.replaceState({ ...history.state, panel: false }, "");

/** @param {() => void} closePanel */
export function onBack(closePanel) {
  addEventListener("popstate", () => {
    if (gone) gone();
    else if (!history.state?.panel) closePanel();
    gone = null;
  });
}

/**
 * Going back takes a moment, and the history must be left alone meanwhile.
 * @param {() => boolean} isOpen
 * @returns {Promise<void>} when the history agrees with the panel
 */
export function keepHistoryInStep(isOpen) {
  going = going.then(() => {
    if (isOpen() === Boolean(history.state?.panel)) return;
    if (isOpen()) return history.pushState({ ...history.state, panel: true }, "");
    return new Promise((resolve) => {
      gone = resolve;
      history.back();
    });
  });
  return going;
}
