"""`Rules` as JSON. The keys are spelled out, so that a new field changes no format by accident."""

from dataclasses import replace

from ..cards import quoted
from ..games import GAMES, TWO_PACK
from ..records.errors import Fault, RecordError
from ..rules import BONUS_TRICKS, Rules
from .fields import Json, required, word, wrong_value

_SWITCH = "true / false"


def rules_json(rules: Rules) -> Json:
    """The four keys of format 1 for rules that it can hold, and for others what format 2 needs."""
    if not rules.spec.house_rules:
        return {"game": rules.game}
    written = {
        "seven_exchange": rules.seven_exchange,
        "turned_seven_scores": rules.turned_seven_scores,
        "several_melds": rules.several_melds,
        "bonus_trick": rules.bonus_trick,
    }
    return written if rules.fits_release_1 else {**written, "played_seven_scores": rules.played_seven_scores}


def rules_from_format_1(written: Json) -> Rules:
    """All four keys must be there, and any other is ignored."""
    bonus_trick = required(written, "bonus_trick", int, example := " / ".join(map(str, BONUS_TRICKS)))
    if bonus_trick not in BONUS_TRICKS:
        raise wrong_value("bonus_trick", example)
    return Rules(
        seven_exchange=required(written, "seven_exchange", bool, _SWITCH),
        turned_seven_scores=required(written, "turned_seven_scores", bool, _SWITCH),
        several_melds=required(written, "several_melds", bool, _SWITCH),
        bonus_trick=bonus_trick,
    )


def rules_from_json(written: Json) -> Rules:
    """As in format 2: a rule left out has its default, and an unknown one is a `RecordError`, which is a ValueError."""
    defaults = {**rules_json(Rules()), "played_seven_scores": False, "game": TWO_PACK.name}
    if unknown := [key for key in written if key not in defaults]:
        raise RecordError(Fault.UNKNOWN_RULE, key=quoted(unknown[0]))
    whole = defaults | written
    played_seven_scores = required(whole, "played_seven_scores", bool, _SWITCH)
    two_pack = replace(rules_from_format_1(whole), played_seven_scores=played_seven_scores)
    game = word(required(whole, "game", str, example := " / ".join(f'"{name}"' for name in GAMES)))
    if game not in GAMES:
        raise wrong_value("game", example)
    if GAMES[game].house_rules:
        return two_pack
    if two_pack.house_rules:
        raise RecordError(Fault.HOUSE_RULE, key=quoted(two_pack.house_rules[0]), game=game)
    return Rules(game=game)
