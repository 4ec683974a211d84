"""Self-play training of the bots: `python -m tools.train`."""
