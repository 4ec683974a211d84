"""The game screen. It draws what the presenter shows, and hands the player's keys and clicks back to it."""
