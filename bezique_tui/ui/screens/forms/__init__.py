"""The forms for a new match and for the settings."""
