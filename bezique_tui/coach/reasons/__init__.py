"""Why a move is good or bad, in a player's words."""
