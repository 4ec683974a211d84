/** Saying what is wrong with the link, and what waits for it. */

/** Of what may wait to be sent, the player need only hear of these. */
const DEEDS = ["say", "resign", "rematch"];

/**
 * @param {{online: boolean, closed: boolean, unsent: {type: string}[]}} link
 * @param {"none" | "playing" | "over"} match the one on the screen
 * @returns {string | null} a key of the page's words
 */
export function troubleOf({ online, closed, unsent }, match) {
  if (online) return null;
  if (closed) return match === "playing" ? "host_left_match" : "host_left";
  if (unsent.some(({ type }) => type === "move")) return "unsent_move";
  if (unsent.some(({ type }) => DEEDS.includes(type))) return "unsent";
  return match === "playing" ? "offline" : "no_answer";
}
