"""The table that owns a match, and the seats at it. Knows neither screens nor sockets."""
