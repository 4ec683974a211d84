"""What the coach remembers: reviews, and when each mistake is next practised."""
