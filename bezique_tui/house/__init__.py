"""`bezique serve`: many tables on one computer, with everyone on a phone."""
