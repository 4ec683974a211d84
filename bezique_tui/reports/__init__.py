"""Score sheets and tallies as text, CSV and JSON, for screens and commands alike."""
