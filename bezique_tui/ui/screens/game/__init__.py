"""The game screen. It talks to a `Seat`, and cannot tell solo, host and guest apart."""
