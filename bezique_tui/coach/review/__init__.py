"""Judging finished deals, and a player's progress across matches."""
