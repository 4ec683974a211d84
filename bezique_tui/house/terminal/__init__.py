"""A terminal in the house. It is sent views and finished deals, and keeps its own copy of each match."""
