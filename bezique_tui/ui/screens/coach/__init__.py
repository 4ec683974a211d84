"""The review and the choice of practice."""
