"""The terminal's screens and widgets. No other package imports Textual."""
