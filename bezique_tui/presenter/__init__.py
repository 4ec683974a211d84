"""What a player is shown and may choose, in words and plain values. The terminal and the page both draw it."""
