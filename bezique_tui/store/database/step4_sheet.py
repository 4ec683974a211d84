"""The sheet's part of the step to database 4."""

STATEMENTS: list[str] = []
