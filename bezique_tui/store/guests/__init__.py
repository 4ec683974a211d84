"""How a host and its guests know each other again."""
