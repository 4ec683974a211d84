"""The Bezique program. Its commands are public; its modules are not."""
