"""What `bezique serve` keeps: its code and port, the browsers, their seats, and the tables that wait."""
