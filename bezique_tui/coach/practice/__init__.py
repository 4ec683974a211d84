"""Positions to solve: the player's own mistakes, and fresh ones by theme."""
