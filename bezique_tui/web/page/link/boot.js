/** Loads the page again if a part of it has been lost on the way. It lies inside the HTML, and so always comes. */

// A proxy that strips its path gives the page for /bezique too, but its files are only found from /bezique/.
if (!/\/(index\.html)?$/.test(location.pathname)) {
  location.replace(`${location.origin}${location.pathname}/${location.search}${location.hash}`);
} else {
  const TRIES = 4;
  /** Seconds in which nothing has come. */
  const PATIENCE = 4;
  const tries = history.state?.tries ?? 0;
  const count = (/** @type {number} */ tries) => history.replaceState({ ...history.state, tries }, "");
  let failed = false;
  let loaded = 0;
  let idle = 0;

  /** Only our own scripts and style sheets count: some browsers put scripts of theirs into a page, and those can fail. */
  const onError = (/** @type {Event} */ event) => {
    const { src, href } = /** @type {{src?: string, href?: string}} */ (event.target);
    const file = String(event instanceof ErrorEvent ? event.filename : (src ?? href));
    failed ||= file.startsWith(new URL(".", location.href).href) && /\.(js|css)$/.test(file);
  };
  addEventListener("error", onError, true);

  addEventListener("click", (event) => {
    if (!(event.target instanceof Element && event.target.matches("[data-action=reload]"))) return;
    event.preventDefault(); // the link alone would drop the code
    count(0);
    location.reload();
  });

  /** Takes a long silence as a failure. */
  const checkProgress = () => {
    const now = performance.getEntriesByType("resource").length;
    idle = now > loaded ? 0 : idle + 0.25;
    loaded = now;
    if (idle !== PATIENCE * (tries + 1)) return;
    failed = true;
    stop(); // requests that hang take up the browser's six connections
  };

  /** Without the host, a reload would leave the browser's own error in place of this page. */
  const hostAnswers = () =>
    fetch("icon.svg", { headers: { Bezique: "page" }, signal: AbortSignal.timeout(4000) }).catch(() => null);

  const watch = async () => {
    const started = document.body && !document.getElementById("starting");
    const mayRetry = tries < TRIES;
    if (started) removeEventListener("error", onError, true);
    else if (mayRetry) checkProgress();

    const retry = failed && mayRetry;
    if (started && !retry) {
      if (tries) count(0);
    } else if (retry && (await hostAnswers())) {
      count(tries + 1);
      location.reload();
    } else {
      setTimeout(watch, 250);
    }
  };
  setTimeout(watch, 250);
}
