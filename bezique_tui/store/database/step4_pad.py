"""The pad's part of the step to database 4."""

STATEMENTS: list[str] = [
    # What Undo and Redo go through, as JSON.
    "CREATE TABLE pad_steps (match TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE, steps TEXT NOT NULL)",
    # The served pads that their writers have not put away, and when each was last in use.
    "CREATE TABLE pads_in_use (match TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE, used INTEGER NOT NULL)",
]
