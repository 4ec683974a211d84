"""What the coach remembers: reviews, hinted moves, practice and lessons."""
