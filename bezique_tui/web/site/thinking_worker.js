/** A worker that thinks: it answers each pickled piece of work in turn, or says null if it cannot go on. */

import { startPython } from "./python.js";

const started = startPython(["bezique", "numpy"]).then((python) => python.pyimport("bezique_tui.house.site.thinking"));

addEventListener("message", async ({ data }) => {
  try {
    const answer = (await started).answer(data);
    postMessage(answer.toJs());
    answer.destroy();
  } catch (error) {
    console.error(error);
    postMessage(null);
  }
});
