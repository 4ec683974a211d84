"""Measures speed and strength. docs/development/performance.md has the figures."""
