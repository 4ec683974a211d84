"""Saving everything in one file, and putting it back."""
