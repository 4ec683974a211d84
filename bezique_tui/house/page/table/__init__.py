"""A page at a table: what it is sent, and what it may say."""
