"""The parts of the pad."""
