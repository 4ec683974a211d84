"""The database's shape. A release that changes it adds a step; released steps are never edited."""

from collections.abc import Callable
from sqlite3 import Connection

from bezique_rules.kinds import Kind

from . import to_version_4

APPLICATION_ID = 0x42455A51  # "BEZQ"

MELD_LETTERS = {
    Kind.SEQUENCE: "S",
    Kind.ROYAL_MARRIAGE: "R",
    Kind.MARRIAGE: "M",
    Kind.SEVEN: "7",
    Kind.BEZIQUE: "B",
    Kind.DOUBLE_BEZIQUE: "D",
    Kind.FOUR_ACES: "A",
    Kind.FOUR_KINGS: "K",
    Kind.FOUR_QUEENS: "Q",
    Kind.FOUR_JACKS: "J",
    Kind.PLAIN_SEQUENCE: "s",
    Kind.TRIPLE_BEZIQUE: "3",
    Kind.QUADRUPLE_BEZIQUE: "4",
    Kind.FOUR_TRUMP_ACES: "a",
    Kind.FOUR_TRUMP_TENS: "t",
    Kind.FOUR_TRUMP_KINGS: "k",
    Kind.FOUR_TRUMP_QUEENS: "q",
    Kind.FOUR_TRUMP_JACKS: "j",
    Kind.CARTE_BLANCHE: "C",
}
"""How `matches.melds0` and `melds1` list declarations, a letter for each."""

MIGRATIONS: list[list[str | Callable[[Connection], None]]] = [
    [
        "CREATE TABLE players (id INTEGER PRIMARY KEY, name TEXT NOT NULL, bot TEXT UNIQUE)",
        # Every spelling that has meant a player, so that an old name still finds them after a rename or merge.
        "CREATE TABLE spellings (key TEXT PRIMARY KEY, player INTEGER NOT NULL REFERENCES players)",
        # From `state` on, the columns sum up the deals, so that lists and tallies never read those.
        """CREATE TABLE matches (
            id TEXT PRIMARY KEY, short TEXT NOT NULL UNIQUE, date TEXT NOT NULL, origin TEXT NOT NULL,
            player0 INTEGER NOT NULL REFERENCES players, player1 INTEGER NOT NULL REFERENCES players,
            rules TEXT NOT NULL, goal_deals INTEGER, goal_target INTEGER, aids INTEGER NOT NULL,
            assisted INTEGER NOT NULL DEFAULT 0, resigned INTEGER, touched INTEGER NOT NULL, fingerprint TEXT,
            state TEXT NOT NULL DEFAULT 'unfinished', deals INTEGER NOT NULL DEFAULT 0,
            total0 INTEGER NOT NULL DEFAULT 0, total1 INTEGER NOT NULL DEFAULT 0,
            running0 INTEGER NOT NULL DEFAULT 0, running1 INTEGER NOT NULL DEFAULT 0,
            won0 INTEGER NOT NULL DEFAULT 0, won1 INTEGER NOT NULL DEFAULT 0,
            best0 INTEGER NOT NULL DEFAULT 0, best1 INTEGER NOT NULL DEFAULT 0,
            melds0 TEXT NOT NULL DEFAULT '', melds1 TEXT NOT NULL DEFAULT ''
        )""",
        "CREATE INDEX matches_by_touch ON matches (touched)",
        "CREATE INDEX matches_by_date ON matches (date)",
        "CREATE INDEX matches_by_fingerprint ON matches (fingerprint)",
        "CREATE INDEX matches_unfinished ON matches (touched) WHERE state = 'unfinished'",
        "CREATE INDEX matches_by_players ON matches (player1, player0)",
        """CREATE TABLE deals (
            match TEXT NOT NULL REFERENCES matches ON DELETE CASCADE, number INTEGER NOT NULL,
            dealer INTEGER NOT NULL, pack TEXT NOT NULL, moves TEXT NOT NULL, row TEXT,
            PRIMARY KEY (match, number)
        )""",
        """CREATE TABLE seats (
            match TEXT NOT NULL REFERENCES matches ON DELETE CASCADE, seat INTEGER NOT NULL,
            role TEXT NOT NULL, revision INTEGER NOT NULL, token TEXT, owing INTEGER NOT NULL, details TEXT NOT NULL,
            PRIMARY KEY (match, seat)
        )""",
        "CREATE INDEX seats_owing ON seats (token) WHERE owing",
        "CREATE TABLE identity (one INTEGER PRIMARY KEY CHECK (one = 1), host TEXT NOT NULL)",
        "CREATE TABLE own_tokens (token TEXT PRIMARY KEY, host TEXT NOT NULL)",
        "CREATE TABLE guest_tokens (key TEXT PRIMARY KEY, token TEXT NOT NULL)",
        """CREATE TABLE reviews (
            match TEXT NOT NULL REFERENCES matches ON DELETE CASCADE, number INTEGER NOT NULL,
            version INTEGER NOT NULL, review TEXT NOT NULL, PRIMARY KEY (match, number)
        )""",
    ],
    [
        "ALTER TABLE matches ADD COLUMN game TEXT NOT NULL DEFAULT 'two-pack'",
        "ALTER TABLE matches ADD COLUMN stopped INTEGER NOT NULL DEFAULT 0",
        # How many of a pad's deals have only their totals, so that their declarations are unknown.
        "ALTER TABLE matches ADD COLUMN totals_only INTEGER NOT NULL DEFAULT 0",
        "CREATE INDEX matches_by_origin ON matches (origin, touched)",
        """CREATE TABLE pad_deals (
            match TEXT NOT NULL REFERENCES matches ON DELETE CASCADE, number INTEGER NOT NULL,
            finished INTEGER NOT NULL, written TEXT NOT NULL, PRIMARY KEY (match, number)
        )""",
        """CREATE TABLE practice (
            match TEXT NOT NULL REFERENCES matches ON DELETE CASCADE, number INTEGER NOT NULL, move INTEGER NOT NULL,
            streak INTEGER NOT NULL, due TEXT NOT NULL, PRIMARY KEY (match, number, move)
        )""",
    ],
    [
        # The moves that were made with a hint on show.
        """CREATE TABLE hinted (
            match TEXT NOT NULL REFERENCES matches ON DELETE CASCADE, number INTEGER NOT NULL, move INTEGER NOT NULL,
            PRIMARY KEY (match, number, move)
        )""",
        # The `guest_tokens.key` of each guest who last sat down in a browser.
        "CREATE TABLE browser_guests (key TEXT PRIMARY KEY)",
        # The rest is for `bezique serve`. A browser is named by the hash of its token.
        """CREATE TABLE house (
            one INTEGER PRIMARY KEY CHECK (one = 1), code TEXT NOT NULL, port INTEGER NOT NULL, bind TEXT
        )""",
        """CREATE TABLE browsers (
            id TEXT PRIMARY KEY, name TEXT NOT NULL, admitted INTEGER NOT NULL,
            moving_key TEXT UNIQUE, moving_until INTEGER
        )""",
        """CREATE TABLE served_seats (
            match TEXT NOT NULL REFERENCES matches ON DELETE CASCADE, seat INTEGER NOT NULL, browser TEXT NOT NULL,
            revision INTEGER NOT NULL, saw_result INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (match, seat)
        )""",
        "CREATE INDEX served_seats_by_browser ON served_seats (browser)",
        """CREATE TABLE waiting_tables (
            browser TEXT PRIMARY KEY, match TEXT NOT NULL UNIQUE, opened INTEGER NOT NULL,
            rules TEXT NOT NULL, goal_deals INTEGER, goal_target INTEGER, aids INTEGER NOT NULL
        )""",
    ],
    [
        to_version_4.fold_names,
        # A device is named by the hash of its token. `key` names a terminal's token in its hello.
        """CREATE TABLE devices (
            id TEXT PRIMARY KEY, player INTEGER REFERENCES players, kind TEXT NOT NULL, served INTEGER NOT NULL,
            admitted INTEGER NOT NULL, token TEXT, key TEXT, moving_key TEXT UNIQUE, moving_until INTEGER, came_by TEXT
        )""",
        "CREATE INDEX devices_by_key ON devices (key)",
        "CREATE INDEX devices_by_player ON devices (player)",
        # `known` counts the finished deals that the device has confirmed, and one more for the match's end.
        """CREATE TABLE device_seats (
            match TEXT NOT NULL REFERENCES matches ON DELETE CASCADE, seat INTEGER NOT NULL, device TEXT NOT NULL,
            revision INTEGER NOT NULL, asked TEXT NOT NULL DEFAULT '{}', known INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (match, seat)
        )""",
        "CREATE INDEX device_seats_by_device ON device_seats (device)",
        """INSERT INTO device_seats (match, seat, device, revision, known)
            SELECT match, seat, browser, revision, saw_result * (deals + 1) FROM served_seats JOIN matches ON id = match
        """,
        to_version_4.devices_from_browsers,
        to_version_4.devices_from_guests,
        "DROP TABLE served_seats",
        "DROP TABLE browsers",
        "DROP TABLE browser_guests",
        "DROP TABLE guest_tokens",
        # Only a guest's own seat still has a token.
        """CREATE TABLE own_seats (
            match TEXT NOT NULL REFERENCES matches ON DELETE CASCADE, seat INTEGER NOT NULL,
            role TEXT NOT NULL, revision INTEGER NOT NULL, token TEXT, details TEXT NOT NULL, PRIMARY KEY (match, seat)
        )""",
        """INSERT INTO own_seats
            SELECT match, seat, role, revision, CASE role WHEN 'guest' THEN token END, details FROM seats""",
        "DROP TABLE seats",
        "ALTER TABLE own_seats RENAME TO seats",
        "ALTER TABLE waiting_tables RENAME COLUMN browser TO device",
        "ALTER TABLE own_tokens ADD COLUMN name TEXT",
        "ALTER TABLE house ADD COLUMN url TEXT",
        """CREATE TABLE chat (
            match TEXT NOT NULL REFERENCES matches ON DELETE CASCADE, id TEXT NOT NULL, seat INTEGER NOT NULL,
            text TEXT NOT NULL, PRIMARY KEY (match, id)
        )""",
        "CREATE TABLE called_off (match TEXT PRIMARY KEY)",
        # When the match was played to its end here, so that one taken up again counts for that evening too.
        "ALTER TABLE matches ADD COLUMN ended TEXT",
        # What Undo and Redo go through, as JSON.
        "CREATE TABLE pad_steps (match TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE, steps TEXT NOT NULL)",
        # The served pads that their writers have not put away, and when each was last in use.
        "CREATE TABLE pads_in_use (match TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE, used INTEGER NOT NULL)",
        # Both go by a `spellings.key`, which need not be there yet: a learner may have no match.
        "CREATE TABLE lessons (spelling TEXT NOT NULL, lesson TEXT NOT NULL, PRIMARY KEY (spelling, lesson))",
        # Each player's latest set of practice, as JSON.
        "CREATE TABLE practice_sets (spelling TEXT PRIMARY KEY, kept TEXT NOT NULL)",
    ],
]
"""The statements, and functions of the connection, that take version N to N + 1."""
