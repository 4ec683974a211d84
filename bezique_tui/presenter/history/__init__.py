"""Saved matches as values: the list, a score sheet, a tally, and what can be done with them."""
