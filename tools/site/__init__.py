"""Builds the site: the page of `serve`, with the house running in the browser."""
