/** Keeps the phone's screen on. Browsers allow that only over HTTPS or on the computer itself. */

/** Milliseconds without a tap or news, after which a phone that has been left lying may sleep. */
const LEFT_LYING = 30 * 60_000;

let wanted = false;
/** @type {Promise<WakeLockSentinel | null>} each change waits for the one before */
let lock = Promise.resolve(null);
let timer = 0;

/** @param {boolean} on */
export function keepScreenOn(on) {
  wanted = on;
  renew();
}

function renew() {
  clearTimeout(timer);
  setLock(wanted && !document.hidden);
  if (wanted) timer = setTimeout(() => setLock(false), LEFT_LYING);
}

/** @param {boolean} on */
function setLock(on) {
  lock = lock
    .then(async (held) => {
      if (on) return held && !held.released ? held : navigator.wakeLock.request("screen");
      await held?.release();
      return null;
    })
    .catch(() => null); // the browser has no such lock, or is saving its battery
}

// A browser takes the lock back from a hidden page, and Safari may give it only after a tap.
document.addEventListener("visibilitychange", renew);
addEventListener("click", renew);
