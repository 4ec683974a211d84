"""The learned player of the two-pack game: a policy and a critic, and the NumPy simulator in which they search."""
