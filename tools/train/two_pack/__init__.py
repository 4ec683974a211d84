"""Training the networks of the two-pack game."""
