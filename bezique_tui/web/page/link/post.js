/** One request to the server, and what came of it. */

/** @import {Answer} from "host/web/link/channel" */
/** @typedef {{status: number | string, cause: string}} Refusal from the server or a proxy. The cause may be empty. */

export const CHANNEL_OVER = 204;
/** Characters. A longer text is no sentence for a player. */
const LONGEST_CAUSE = 200;
/**
 * Another site's page cannot send the header. With a proxy's stricter policy, some browsers would send no Origin.
 * @type {RequestInit}
 */
const OPTIONS = { method: "POST", headers: { Bezique: "page" }, redirect: "manual", referrerPolicy: "same-origin" };

/**
 * The address is relative, so that the page works under any path.
 * @param {object} poll
 * @param {AbortSignal} signal
 * @returns {Promise<Answer | Refusal | typeof CHANNEL_OVER | null>} null if neither we nor a proxy could reach the server
 */
export async function post(poll, signal) {
  try {
    const body = JSON.stringify(poll, whole);
    const response = await fetch("link", { ...OPTIONS, body, signal });
    const { status } = response;
    if (response.type === "opaqueredirect") return { status: "3xx", cause: "" }; // such as to a proxy's own login
    if (status === CHANNEL_OVER) return CHANNEL_OVER;
    if (status >= 500) return null;
    if (response.ok && hasType(response, "application/json")) return await response.json();
    return { status, cause: await causeOf(response) };
  } catch {
    return null;
  }
}

/**
 * A plain text, or the title of a proxy's page.
 * @param {Response} response
 */
async function causeOf(response) {
  const body = await response.text();
  const text = (hasType(response, "text/plain") ? body : (/<title>(?:\d{3} )?([^<]*)/i.exec(body)?.[1] ?? "")).trim();
  return text.length <= LONGEST_CAUSE ? text : "";
}

/**
 * @param {Response} response
 * @param {string} type
 */
function hasType(response, type) {
  return response.headers.get("Content-Type")?.startsWith(type);
}

/**
 * A field's limit can cut an emoji in half, and the server reads no request that holds the half.
 * @param {string} _name
 * @param {unknown} value
 */
export function whole(_name, value) {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "") : value;
}
