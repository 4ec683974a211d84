"""What can be wrong with a record."""

from enum import Enum


class Fault(Enum):
    """What is wrong with a record. The value is the English sentence."""

    TOO_LARGE = "a record is at most {limit} MB"
    TOO_DEEP = "it is nested far too deeply to be a record"
    TOO_MANY_DEALS = "a record holds at most {limit} deals"
    EMPTY = "it is empty"
    NOT_UTF_8 = "it must be saved as UTF-8"
    NOT_JSON = "it is not JSON: look at line {line}, column {column}"
    NOT_A_RECORD = "it is not a Bezique record"
    NEWER_FORMAT = "it is in format {format}, from a newer release: upgrade Bezique"
    NEEDS_FORMAT_2 = "format 1 cannot hold a pad or these rules, so its format must be 2"
    REPEATED_KEY = "the key {key} is given twice"
    MISSING_KEY = "the key {key} is missing"
    WRONG_VALUE = "{key} must be like this: {example}"
    QUOTED = "{key} must be written without quotation marks: {value}"
    DATE_RANGE = "its date must be from {year} to today, and is {date}"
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
    ONLY_SCORES = "it has no pack and no moves; a pad's record needs format 2 and the kind 'pad'"
    # What cannot happen on a pad:
    NOT_IN_GAME = "{kind} is not a declaration of this game"
    ONLY_ONCE = "{kind} can score only once in a deal"
    TOO_OFTEN = "{kind} can score at most {limit} times in a deal, for both players together"
    CARDS_USED = "the cards for {kind} have already been declared in this deal"
    NO_TRUMP = "{kind} needs a trump: the first marriage or sequence makes it, and scores as a trump one"
    TOO_MANY_DECLARATIONS = "a deal has at most {limit} declarations, one for each trick while the stock lasts"
    BRISQUES = "there are {limit} aces and tens in all"
    BRISQUES_NEEDED = "the aces and tens have to be counted for this deal"
    NOT_TENS = "points come in whole tens, from 0 upwards"
    UNDER_DECLARED = "{total} is less than the {declared} that this player has declared"
    UNDER_COUNTED = "{total} is too little for a player with {count} of the aces and tens, who has at least {least}"
    NO_LAST_TRICK = "neither total has room for the last trick, which gives one player {points}"
    TOTALS_TOO_LOW = "the two totals add up to at least {least}, since the tricks alone give {tricks}"
    TOTALS_TOO_HIGH = "no deal gives more than {limit} points in all"
    NOT_LAST = "a part-played deal ends the match, so nothing can follow it"
    NOT_COUNTED = "a part-played deal is not counted, so it cannot have {key}"
    NOT_SETTLED = "only a deal that is played out has a settlement"
    WRONG_SUM = "the scores are given as {given}, but what is written down gives {counted}"
    NO_SUCH_SETTLEMENT = "the settlement is given as {given}, which these scores cannot give"


class RecordError(ValueError):
    """`deal` and `move` count from 1, where the fault lies in one."""

    def __init__(self, fault: Fault, **facts: object) -> None:
        named = {name: fact.value if isinstance(fact, Enum) else fact for name, fact in facts.items()}
        super().__init__(fault.value.format(**named))
        self.fault, self.facts = fault, facts
        self.deal: int | None = None
        self.move: int | None = None
