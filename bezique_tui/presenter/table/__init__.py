"""The presenter of a seat at a table."""
