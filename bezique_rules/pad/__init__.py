"""Keeping score for real cards, without seeing them."""
