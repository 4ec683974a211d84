"""One player's finished matches and tallies, each seen from their side."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from bezique_rules.games import TWO_PACK
from bezique_rules.records.record import Origin, State

from ...i18n import Translator
from ...i18n.game import game_name
from ...reports.dates import local_day
from ...reports.history import player_name
from ...reports.sheet import own_first
from ...store.database.connection import Database
from ...store.matches.history import Entry, Selection, entries
from ...store.matches.periods import period_named
from ...store.matches.tallies import Tally, tallies
from ...store.players import Player
from .periods import period_choices
from .shown import MatchLine, MatchLines, PeriodChoice, TallyLine

AT_A_TIME = 30


class PlayerHistory:
    """A period as the store had it when this was made. Unfinished matches are left out, even from the counts."""

    def __init__(self, database: Database, player: Player, period: str) -> None:
        self._database, self._player, self._selection = database, player, Selection(player, period=period_named(period))
        self._finished = [entry for entry in entries(database, self._selection) if entry.state is not State.UNFINISHED]
        self._tallies = tallies(self._finished, player)

    def periods(self, tr: Translator) -> tuple[PeriodChoice, ...]:
        return period_choices(tr, self._database, self._selection)

    def tally_lines(self, tr: Translator) -> tuple[TallyLine, ...]:
        """The last played first."""
        return tuple(tally_line(tr, tally) for tally in self._tallies)

    def match_lines(self, tr: Translator, part: int) -> MatchLines:
        return match_lines(tr, self._finished, self._player, part)


def match_lines(tr: Translator, listed: Sequence[Entry], player: Player, part: int) -> MatchLines:
    return _part(tr, tr("Matches"), listed, part, lambda entry: _match_line(tr, entry, entry.seat_of(player)))


def kept_lines(tr: Translator, listed: Sequence[Entry], part: int) -> MatchLines:
    """Of the pads that the reader has kept for two other people."""

    def line(entry: Entry) -> MatchLine:
        first, second = entry.sides
        names = tr("{first} and {second}", first=first.player.name, second=second.player.name)
        outcome = tr("Drawn") if entry.winner is None else tr("{name} won", name=entry.sides[entry.winner].player.name)
        facts = _joined([local_day(entry.date), *_kinds(tr, entry)])
        return MatchLine(entry.id, names, (first.total, second.total), None, outcome, facts)

    return _part(tr, tr("Kept for others"), listed, part, line)


def _part(
    tr: Translator, heading: str, listed: Sequence[Entry], part: int, line: Callable[[Entry], MatchLine]
) -> MatchLines:
    """Part 0 is the newest. One that is past the end gives the last."""
    part = max(0, min(part, (len(listed) - 1) // AT_A_TIME))
    start, end = part * AT_A_TIME, min(len(listed), (part + 1) * AT_A_TIME)
    if len(listed) > AT_A_TIME:
        heading = tr(
            "{heading} {first}–{last} of {count}", heading=heading, first=start + 1, last=end, count=len(listed)
        )
    return MatchLines(
        heading=heading,
        lines=tuple(map(line, listed[start:end])),
        part=part,
        newer=tr("Newer") if part else "",
        older=tr("Older") if end < len(listed) else "",
    )


def outcome_for(tr: Translator, entry: Entry, seat: int) -> str:
    if entry.winner is None:
        return tr("Drawn")
    if entry.resigned is not None:
        return tr("Your opponent resigned") if entry.winner == seat else tr("You resigned")
    return tr("You won") if entry.winner == seat else tr("You lost")


def _match_line(tr: Translator, entry: Entry, seat: int) -> MatchLine:
    own, other = own_first(entry.sides, seat)
    winner = None if entry.winner is None else int(entry.winner != seat)
    opponent = player_name(tr, other.player)
    facts = [local_day(entry.date), *_kinds(tr, entry)]
    return MatchLine(entry.id, opponent, (own.total, other.total), winner, outcome_for(tr, entry, seat), _joined(facts))


def _joined(facts: Sequence[str]) -> str:
    """A line may break between two facts, and not inside one."""
    return " · ".join(fact.replace(" ", "\N{NO-BREAK SPACE}") for fact in facts)


def _kinds(tr: Translator, entry: Entry) -> Sequence[str]:
    """What sets the match apart from the usual."""
    kinds = [] if entry.game is TWO_PACK else [game_name(tr, entry.game)]
    if entry.origin is Origin.PAD:
        kinds.append(tr("real cards"))
    return [*kinds, tr("assisted")] if entry.assisted else kinds


def tally_line(tr: Translator, tally: Tally) -> TallyLine:
    own, other = tally.sides
    opponent, ahead = player_name(tr, other.player), own.matches_won - other.matches_won
    standing = tr("You lead") if ahead > 0 else tr("You are behind") if ahead else tr("You are level")
    facts = [tr.plural("{count} match", "{count} matches", tally.matches)]
    if tally.game is not TWO_PACK:
        facts.append(game_name(tr, tally.game))
    winner = int(ahead < 0) if ahead else None
    return TallyLine(
        tally.finished[-1].id, opponent, (own.matches_won, other.matches_won), winner, standing, _joined(facts)
    )
