"""Remakes the pictures in screenshots/."""
