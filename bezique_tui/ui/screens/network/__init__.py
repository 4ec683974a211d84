"""Hosting a table, finding one, and waiting for the other player."""
