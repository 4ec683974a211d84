"""A browser in the house: letting it in, its tab, and the screens and table that it is shown."""
