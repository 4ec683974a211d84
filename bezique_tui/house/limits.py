"""How much one house takes on. A club of 40 needs at most 40 of each."""

MAX_TABLES = 100
"""Matches that somebody is at, and again as many tables that wait."""
MAX_TABS = 150
"""Pages that have been let in, and heard from within `KEEP_TAB` seconds."""
MAX_STRANGERS = 128
"""Connections that have not given the code. The oldest gives way."""
KEEP_TAB = 120
"""Seconds for which a silent page keeps its table in memory. After that it is read from the database again."""
