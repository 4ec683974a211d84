"""A match as a value, and what can be wrong with one. Reading and writing it is in formats/."""
