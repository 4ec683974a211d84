"""The presenter of a pad."""
