"""Writes the files that are made from the source: the catalogues and the types of the page."""
