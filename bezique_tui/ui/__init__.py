"""The screens: the only package that imports Textual."""

import os
import sys

if sys.platform != "win32":
    # Under the kitty keyboard protocol, a word from an input method comes as one code, too long for Textual to read.
    os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
