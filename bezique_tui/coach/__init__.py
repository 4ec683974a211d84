"""The coach: aids, hint, tutor, review and tutorial. Each of them sees no more than the player does."""
