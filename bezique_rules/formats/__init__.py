"""Records, pads, rules and views as they are stored and sent."""
