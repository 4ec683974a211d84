"""Making `club`'s weights for Rubicon and six-pack."""
