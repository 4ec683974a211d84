"""Keeping score for real cards."""
