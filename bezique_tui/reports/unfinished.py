"""How an unfinished match is described where it is offered to go on with."""

from bezique_rules.games import TWO_PACK

from ..i18n import Translator
from ..i18n.game import game_name, goal_text
from ..store.matches.history import Entry
from .dates import local_day


def score_so_far(entry: Entry) -> str:
    """With the deal in play, and the entry's own seat first."""
    own, other = entry.sides[entry.seat or 0], entry.sides[1 - (entry.seat or 0)]
    return f"{own.total + own.running}–{other.total + other.running}"


def progress_facts(tr: Translator, entry: Entry) -> str:
    number = entry.deals + 1
    if entry.goal.deals:
        facts = [tr("Deal {number} of {count}", number=number, count=max(number, entry.goal.deals))]
    else:
        facts = [tr("Deal {number}", number=number), goal_text(tr, entry.goal)]
    if entry.game is not TWO_PACK:
        facts.append(game_name(tr, entry.game))
    return " · ".join([*facts, local_day(entry.date)])
