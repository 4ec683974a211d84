"""The table that owns a match, the seats at it, and finding a saved one again. Knows neither screens nor sockets."""
