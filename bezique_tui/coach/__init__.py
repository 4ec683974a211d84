"""The coach: aids, hint, warning, review and tutorial. Each of them sees no more than the player does."""
