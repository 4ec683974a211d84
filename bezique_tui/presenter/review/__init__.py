"""The review of a match, the way through a reviewed deal, and the choice of practice with the progress."""
