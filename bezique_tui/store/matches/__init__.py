"""Saved matches and pads, and the seats at them."""
