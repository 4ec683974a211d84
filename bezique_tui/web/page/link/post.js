/** One request to the server, and what came of it. */

/** @import {Answer} from "host/web/link/channel" */
/** @typedef {{status: number, cause: string}} Refusal from the server or a proxy. The cause may be empty. */

export const CHANNEL_OVER = 204;
/** Characters. A longer text is no sentence for a player. */
const LONGEST_CAUSE = 200;

/**
 * The address is relative, so that the page works under any path. Another site's page cannot send the header.
 * @param {object} poll
 * @param {AbortSignal} signal
 * @returns {Promise<Answer | Refusal | typeof CHANNEL_OVER | null>} null if neither we nor a proxy could reach the server
 */
export async function post(poll, signal) {
  try {
    const body = JSON.stringify(poll, whole);
    const response = await fetch("link", { method: "POST", headers: { Bezique: "page" }, body, signal });
    const { status } = response;
    if (status === CHANNEL_OVER) return CHANNEL_OVER;
    if (status >= 400 && status < 500) return { status, cause: await causeOf(response) };
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}

/** @param {Response} response */
async function causeOf(response) {
  const text = response.headers.get("Content-Type")?.startsWith("text/plain") ? (await response.text()).trim() : "";
  return text.length <= LONGEST_CAUSE ? text : "";
}

/**
 * A field's limit can cut an emoji in half, and the server reads no request that holds the half.
 * @param {string} _name
 * @param {unknown} value
 */
function whole(_name, value) {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "") : value;
}
