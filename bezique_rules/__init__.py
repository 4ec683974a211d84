"""The rules of two-handed Bezique. The names listed here are public; see docs/development/python.md."""

from .cards import Card, Rank, Suit
from .deal import Deal
from .moves import Declare, Draw, Exchange, IllegalMove, Move, Play, Reason, parse_move
from .rules import Rules
from .view import View

__all__ = [
    "Card",
    "Deal",
    "Declare",
    "Draw",
    "Exchange",
    "IllegalMove",
    "Move",
    "Play",
    "Rank",
    "Reason",
    "Rules",
    "Suit",
    "View",
    "parse_move",
]
