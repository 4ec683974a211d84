"""Drives the program from outside, as a terminal, a phone or a bad link does. For tests, benchmarks and pictures."""
