"""What can be wrong with a record."""

from enum import Enum


class Fault(Enum):
    """What is wrong with a record. The value is the English sentence."""

    TOO_LARGE = "a record is at most {limit} MB"
    TOO_DEEP = "it is nested far too deeply to be a record"
    TOO_MANY_DEALS = "a record holds at most {limit} deals"
    NOT_JSON = "it is not JSON: look at line {line}, column {column}"
    NOT_A_RECORD = "it is not a Bezique record"
    NEWER_FORMAT = "it is in format {format}, from a newer release: upgrade Bezique"
    REPEATED_KEY = "the key {key} is given twice"
    MISSING_KEY = "the key {key} is missing"
    WRONG_VALUE = "{key} must be like this: {example}"
    PAST_LIMITS = "a match is at most {deals} deals, or to {target} points"
    NO_DEALS = "it holds no deals"
    NOT_A_CARD = "{text} is not a card"
    NOT_A_MOVE = "{text} is not a move"
    PACK_SIZE = "the pack has {count} cards, not {size}"
    PACK_LACKS = "the pack lacks {lacking}, and holds another card twice"
    ILLEGAL = "{text} is not allowed: {reason}"
    UNFINISHED = "the moves end before the deal does"
    WRONG_SCORES = "the scores are given as {given}, but the moves give {counted}"
    WRONG_SETTLEMENT = "the settlement is given as {given}, but the moves give {counted}"
    UNKNOWN_RULE = "there is no rule called {key}"
    HOUSE_RULE = "{key} is a house rule of the two-pack game, and cannot be used in {game}"
    MATCH_OVER = "the match was already over"


class RecordError(ValueError):
    """`deal` and `move` count from 1, where the fault lies in one."""

    def __init__(self, fault: Fault, **facts: object) -> None:
        super().__init__(fault.value.format(**facts))
        self.fault, self.facts = fault, facts
        self.deal: int | None = None
        self.move: int | None = None
