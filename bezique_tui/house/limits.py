"""How much one house takes on. A club of 40 needs at most 40 of each."""

MAX_TABLES = 100
"""Matches that somebody is at, and again as many tables that wait."""
MAX_TABS = 150
"""Pages and terminals that have been let in."""
