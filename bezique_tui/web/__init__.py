"""The page for a guest in a browser, and the seat behind it."""
