"""Saved matches: the list, a match's score sheet, and what can be done with them."""
