"""The sheet's part of the step to database 4."""

STATEMENTS: list[str] = [
    # When the match was played to its end here, so that one taken up again counts for that evening too.
    "ALTER TABLE matches ADD COLUMN ended TEXT",
]
