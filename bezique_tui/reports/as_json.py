"""Matches and sheets for scripts: the same in every language, and null for what is unknown."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence

from bezique_rules.formats.record import goal_json
from bezique_rules.formats.rules import rules_json
from bezique_rules.games import GameSpec
from bezique_rules.melds import Meld
from bezique_rules.records.record import Record
from bezique_rules.sheet import FinishedDeal

from ..i18n import Translator
from ..store.matches.history import Entry
from ..store.matches.standings import Standing
from ..store.matches.tallies import Tally, tallies
from .breakdown import brisques_known, known_melds
from .sheet import deal_lines

Json = dict[str, object]


def history_json(listed: Sequence[Entry]) -> bytes:
    matches = [
        {
            "id": entry.short,
            "record_id": entry.id,
            "date": entry.date,
            "players": [side.player.stored_name for side in entry.sides],
            "bot": entry.sides[1].player.bot,
            "kind": entry.origin,
            "game": entry.game.name,
            "goal": goal_json(entry.goal),
            "deals": entry.deals,
            "totals": [side.total for side in entry.sides],
            "winner": entry.winner,
            "state": entry.state,
            "assisted": entry.assisted,
        }
        for entry in listed
    ]
    return _encoded({"matches": matches, "tallies": [_tally(tally) for tally in tallies(listed)]})


def _tally(tally: Tally) -> Json:
    return {
        "players": [side.player.stored_name for side in tally.sides],
        "game": tally.game.name,
        "matches": tally.matches,
        "deals": tally.deals,
        "totals_only": tally.totals_only,
        "unfinished": tally.unfinished,
        "assisted": tally.assisted,
        "run": tally.run,
        "longest_run": [side.longest_run for side in tally.sides],
        "leads": tally.leads_in_points,
        "matches_won": [side.matches_won for side in tally.sides],
        "deals_won": [side.deals_won for side in tally.sides],
        "points": [side.points for side in tally.sides],
        "best_deal": [side.best_deal.points for side in tally.sides],
        "largest_win": [side.largest_win.points for side in tally.sides],
        "points_a_deal": [tally.points_a_deal(side) for side in (0, 1)],
        "declarations": [
            {kind.value: tally.times_declared(side, kind) for kind in tally.game.points} for side in (0, 1)
        ],
    }


def standings_json(found: Mapping[GameSpec, Sequence[Standing]]) -> bytes:
    rows = [
        {
            "player": each.player.stored_name,
            "game": game.name,
            "matches": each.results.matches,
            "won": each.results.won,
            "lost": each.results.lost,
            "drawn": each.results.drawn,
            "points_for": each.results.points_for,
            "points_against": each.results.points_against,
        }
        for game, table in found.items()
        for each in table
        if each.results.matches
    ]
    return _encoded({"standings": rows})


def sheet_json(record: Record, short_id: str) -> bytes:
    return _encoded(
        {
            "id": short_id,
            "record_id": record.id,
            "date": record.date,
            "players": record.players,
            "bot": record.bot,
            "kind": record.origin,
            "game": record.rules.game,
            "rules": rules_json(record.rules),
            "goal": goal_json(record.goal),
            "totals": record.totals,
            "winner": record.winner,
            "state": record.state,
            "assisted": record.assisted,
            "deals": list(_deals(record)),
        }
    )


def deals_json(matches: Iterable[tuple[str, Record]]) -> bytes:
    """Every deal of these matches, each given with its short id."""
    deals = [
        {"match": short_id, "date": record.date, "players": record.players, "kind": record.origin}
        | {"game": record.rules.game, "deal": number, **deal}
        for short_id, record in matches
        for number, deal in enumerate(_deals(record), 1)
    ]
    return _encoded({"deals": deals})


def _deals(record: Record) -> Iterator[Json]:
    spec = record.rules.spec
    for deal, line in zip(record.deals, deal_lines(Translator(), record), strict=True):
        points = None if deal.part_played else deal.points
        written: Json = {
            "dealer": deal.dealer,
            "trump": None if deal.trump is None else deal.trump.letter,
            "declarations": [_declarations(spec, deal, seat) for seat in (0, 1)],
            "brisques": [points[seat].brisques if points else None for seat in (0, 1)],
            "last_trick": [points[seat].last_trick if points else None for seat in (0, 1)],
            "scores": deal.scores,
            "settlement": line.points,
            "totals": line.totals,
            "part_played": deal.part_played,
        }
        if spec.stakes:
            written["reckoning"] = _reckoning(deal)
        yield written


def _declarations(spec: GameSpec, deal: FinishedDeal, seat: int) -> list[Json] | None:
    melds = known_melds(spec, deal, seat)
    return [_meld(meld) for meld in melds] if melds or deal.points else None


def _meld(meld: Meld) -> Json:
    return {"kind": meld.kind.value, "cards": [str(card) for card in meld.cards] or None, "points": meld.points}


def _reckoning(deal: FinishedDeal) -> Json | None:
    if (reckoning := deal.reckoning) is None:
        return None
    return {
        "brisques": reckoning.brisques if brisques_known(deal) else None,
        "rubiconed": reckoning.rubiconed,
        "rounded": reckoning.rounded,
        "gain": reckoning.gain,
        "bonus": reckoning.bonus,
    }


def _encoded(value: object) -> bytes:
    return (json.dumps(value) + "\n").encode()
