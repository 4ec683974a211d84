/** A review: what matters most in it, or one of its deals on the table. */

import { drawOverview } from "./review/overview.js";
import { drawStep } from "./review/step.js";

/** @import {OverviewPage, StepPage} from "host/house/page/screens/review" */
/** @import {Tab} from "../frame/frame.js" */

export const styles = ["review/overview.css", "review/step.css"];

/**
 * @param {HTMLElement} root
 * @param {OverviewPage | StepPage} shown
 * @param {Tab} tab
 */
export function draw(root, shown, tab) {
  if (root.dataset.part !== shown.type) {
    root.replaceChildren();
    root.dataset.part = shown.type;
  }
  if (shown.type === "step") drawStep(root, shown, tab);
  else drawOverview(root, shown, tab);
}
