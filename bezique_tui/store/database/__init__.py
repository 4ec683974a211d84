"""The SQLite file itself: opening it, its shape, and upgrading it."""
