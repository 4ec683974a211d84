"""The deals of a pad in the database. Any of them can be corrected, so all are compared at each write."""

import json
from dataclasses import replace
from sqlite3 import Connection

from bezique_rules.formats.pad import finished_from, finished_json, unfinished_from, unfinished_json
from bezique_rules.records.record import Record


def write_pad_deals(connection: Connection, record: Record) -> None:
    deals = [(True, finished_json(record.rules.spec, deal)) for deal in record.deals]
    if record.pad_in_play:
        deals.append((False, unfinished_json(record.pad_in_play)))
    connection.execute("DELETE FROM pad_deals WHERE match = ? AND number >= ?", [record.id, len(deals)])
    connection.executemany(
        """INSERT INTO pad_deals (match, number, finished, written) VALUES (?, ?, ?, ?)
        ON CONFLICT (match, number) DO UPDATE SET finished = excluded.finished, written = excluded.written
        WHERE written != excluded.written""",
        [(record.id, number, finished, json.dumps(written)) for number, (finished, written) in enumerate(deals)],
    )


def with_pad_deals(connection: Connection, record: Record) -> Record:
    spec, deals, in_play = record.rules.spec, [], None
    query = "SELECT finished, written FROM pad_deals WHERE match = ? ORDER BY number"
    for finished, written in connection.execute(query, [record.id]):
        if finished:
            deals.append(finished_from(spec, json.loads(written)))
        else:
            in_play = unfinished_from(spec, json.loads(written))
    return replace(record, deals=tuple(deals), pad_in_play=in_play)
