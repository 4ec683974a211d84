"""Self-play training of the value networks for Rubicon and six-pack."""
