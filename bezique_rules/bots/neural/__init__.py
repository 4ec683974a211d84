"""The learned networks, what they are told, and the NumPy simulator that they play in."""

import warnings

# On Apple's M4, NumPy warns of overflow in matrix products that are right: https://github.com/numpy/numpy/issues/28687
warnings.filterwarnings("ignore", ".* encountered in matmul", RuntimeWarning, module=r"bezique_rules\.bots\.")
