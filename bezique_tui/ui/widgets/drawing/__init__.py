"""Painting cells: the canvas, a card, and the inks of each theme."""
