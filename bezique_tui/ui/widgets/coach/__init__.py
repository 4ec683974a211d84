"""The charts of the review and of progress."""
