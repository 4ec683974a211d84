/** What a screen reader is told of a new table, besides the new lines of the log. */

import { joined } from "../base/text.js";
import { sentence, word } from "../base/words.js";

/** @import {Summary} from "host/presenter/table/shown" */
/** @import {TableUpdate} from "host/house/page/table/messages" */
/** @import {Text} from "host/house/page/sentences" */

/** @param {Summary} summary */
function scoresOf({ title, own, other }) {
  const rows = /** @type {const} */ (["deal", "settlement", "total"]).map((row) => {
    const sides = [own, other].map((account) => joined([account.name, String(account[row]?.points)], " "));
    return own[row] ? joined([own[row].label, joined(sides, ", ")], ": ") : "";
  });
  return joined([title, ...rows], ". ");
}

/**
 * All that is worth telling of a table, in order. What could be told of the one before it is no news.
 * @param {TableUpdate | null} table
 * @returns {Text[]}
 */
export function worthTelling(table) {
  if (!table) return [];
  const { facts, headline, notes, hint, doubt, summary, result, asking, called_off } = table.shown;
  return [
    joined(facts, ", "),
    headline.text,
    ...notes.map((note) => note.text),
    asking?.text ?? "",
    called_off,
    hint?.why ?? "",
    doubt ? joined([sentence("doubt", { doubt: doubt.text }), word("tap_anyway")], " ") : "",
    summary ? scoresOf(summary) : "",
    ...(result ? [joined([result.verdict, result.line], " – "), ...result.status] : []),
  ];
}
