/** What this tab alone remembers over a reload. Where the browser refuses to, it is remembered until then. */

/** @type {Map<string, string>} */
const values = new Map();

/** @param {string} name */
export function remembered(name) {
  try {
    return JSON.parse(values.get(name) ?? sessionStorage.getItem(name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  values.set(name, JSON.stringify(value));
  try {
    sessionStorage.setItem(name, JSON.stringify(value));
  } catch {}
}
