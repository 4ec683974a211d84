/** The page's side of the service worker: the first download, and taking a new release. */

const SCOPE = new URL("..", import.meta.url).href;

export class DownloadFailed extends Error {}

/**
 * Returns once all is kept for use with no network.
 * @param {(percent: number) => void} onProgress
 * @returns {Promise<ServiceWorkerRegistration | null>} null if this browser or this address can keep nothing
 */
export async function download(onProgress) {
  const workers = navigator.serviceWorker;
  const known = await workers?.getRegistration(SCOPE).catch(() => null);
  if (known?.scope === SCOPE && known.active) return known;
  const progress = new BroadcastChannel(`Bezique ${SCOPE}`);
  progress.onmessage = ({ data }) => onProgress(data);
  onProgress(0);
  try {
    const registration = await workers?.register(`${SCOPE}service_worker.js`).catch((error) => {
      if (error instanceof TypeError) throw new DownloadFailed();
    });
    const coming = registration?.installing ?? registration?.waiting ?? registration?.active;
    if (coming && !(await reaches(coming, "activated"))) throw new DownloadFailed();
    return registration ?? null;
  } finally {
    progress.close();
  }
}

/**
 * Fetches a new release, if there is one. It is not used until `takeNewRelease`, or until every tab has been closed.
 * @param {ServiceWorkerRegistration} registration
 */
export function lookForRelease(registration) {
  registration.update().catch(() => {});
}

/**
 * Load the page again in a new release, if one has been fetched. Only for a tab that has shown nothing yet.
 * @param {ServiceWorkerRegistration | null} registration
 */
export async function takeNewRelease(registration) {
  const waiting = registration?.waiting;
  if (!waiting) return;
  waiting.postMessage("take over");
  await reaches(waiting, "activated");
  location.reload();
  await new Promise(() => {});
}

/**
 * While this tab waits for its turn, another may take a new release, whose worker would not fit this page.
 * @param {() => boolean} isPlaying
 */
export function reloadIfOutdated(isPlaying) {
  const workers = navigator.serviceWorker;
  if (workers?.controller) workers.addEventListener("controllerchange", () => isPlaying() || location.reload());
}

/**
 * @param {ServiceWorker} worker
 * @param {ServiceWorkerState} state
 * @returns {Promise<boolean>} false if it has failed
 */
function reaches(worker, state) {
  return new Promise((resolve) => {
    const look = () => [state, "redundant"].includes(worker.state) && resolve(worker.state === state);
    worker.addEventListener("statechange", look);
    look();
  });
}
