"""The coach's part of the step to database 4."""

STATEMENTS: list[str] = [
    # Both go by a `spellings.key`, which need not be there yet: a learner may have no match.
    "CREATE TABLE lessons (spelling TEXT NOT NULL, lesson TEXT NOT NULL, PRIMARY KEY (spelling, lesson))",
    # Each player's latest set of practice, as JSON.
    "CREATE TABLE practice_sets (spelling TEXT PRIMARY KEY, kept TEXT NOT NULL)",
]
