"""The learned player of Rubicon and six-pack: value networks that judge the position after each move.

The same code runs on NumPy arrays in play and on Torch tensors in training: `Tables.xp` is the library in use.
"""
