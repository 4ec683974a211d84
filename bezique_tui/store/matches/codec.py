"""How values are written in the database's columns. All is spelled out, so that no new field changes them.

Reading raises one of `UNREADABLE` for text that no release has written.
"""

import json
from typing import Any

import msgspec

from bezique_rules import Card, Rules, Suit, parse_move
from bezique_rules.formats.rules import rules_from_json, rules_json
from bezique_rules.games import GameSpec
from bezique_rules.melds import Kind, Meld
from bezique_rules.settlement import settle
from bezique_rules.sheet import FinishedDeal, Points
from bezique_rules.transcript import Transcript

from .asked import Asked
from .saved_seat import ListenOptions, Role, SavedSeat

UNREADABLE = ValueError, TypeError, LookupError, AttributeError

_SUITS = {"C": Suit.CLUBS, "D": Suit.DIAMONDS, "H": Suit.HEARTS, "S": Suit.SPADES, None: None}


def rules_text(rules: Rules) -> str:
    return json.dumps(rules_json(rules))


def rules_from(text: str) -> Rules:
    return rules_from_json(json.loads(text))


def transcript_columns(transcript: Transcript) -> tuple[int, str, str]:
    """`deals.dealer`, `pack` and `moves`."""
    return transcript.dealer, " ".join(map(str, transcript.pack)), ",".join(map(str, transcript.moves))


def transcript_from(dealer: int, pack: str, moves: str) -> Transcript:
    made = tuple(parse_move(move) for move in moves.split(",") if move)
    return Transcript(dealer, tuple(map(Card.parse, pack.split())), made)


def row_text(spec: GameSpec, deal: FinishedDeal) -> str:
    """`deals.row`: the trump, each seat's points and, in a game with a settlement, the brisques that count in it."""
    assert deal.points, "only a pad's deal lacks them"
    seats = [
        [[[meld.kind.value, *map(str, meld.cards)] for meld in points.melds], points.brisques, points.last_trick]
        for points in deal.points
    ]
    row: list[object] = [None if deal.trump is None else deal.trump.letter, seats]
    if deal.reckoning and spec.stakes:
        row.append([points // (spec.stakes.brisque_points or 1) for points in deal.reckoning.brisques])
    return json.dumps(row, separators=(",", ":"))


def row_from(spec: GameSpec, text: str, dealer: int, transcript: Transcript | None) -> FinishedDeal:
    trump, (first, second), *brisques = json.loads(text)
    points = _points(spec, first), _points(spec, second)
    scores = points[0].total, points[1].total
    reckoning = settle(spec, scores, tuple(brisques[0])) if spec.stakes else None
    return FinishedDeal(
        dealer=dealer,
        scores=scores,
        settlement=reckoning.points if reckoning else scores,
        trump=_SUITS[trump],
        points=points,
        reckoning=reckoning,
        transcript=transcript,
    )


def _points(spec: GameSpec, written: list[Any]) -> Points:
    listed, brisques, last_trick = written
    melds = []
    for name, *cards in listed:
        kind = Kind.parse(name)
        melds.append(Meld(kind, tuple(map(Card.parse, cards)), spec.points[kind]))
    return Points(tuple(melds), brisques, last_trick)


def seat_details(seat: SavedSeat) -> str:
    """`seats.details`: what has no column of its own."""
    place = seat.place and {
        "code": seat.place.code,
        "port": seat.place.port,
        "insist": seat.place.insist,
        "bind": seat.place.bind,
        "announce": seat.place.announce,
        "url": seat.place.url,
    }
    return json.dumps(
        {
            "seed": seat.seed,
            "place": place,
            "host": seat.host,
            "address": seat.address,
            "resigning": seat.resigning,
            "asked": msgspec.to_builtins(seat.asked),
            "requests": seat.requests,
            "lines": seat.lines,
        }
    )


def seat_from(number: int, role: str, revision: int, token: str | None, details_text: str) -> SavedSeat:
    details = json.loads(details_text)
    place = details["place"] and ListenOptions(
        code=details["place"]["code"],
        port=details["place"]["port"],
        insist=details["place"]["insist"],
        bind=details["place"]["bind"],
        announce=details["place"]["announce"],
        url=details["place"].get("url"),
    )
    return SavedSeat(
        role=Role(role),
        revision=revision,
        token=token,
        number=number,
        seed=details["seed"],
        place=place,
        host=details["host"],
        address=details["address"],
        resigning=details.get("resigning", False),
        asked=msgspec.convert(details.get("asked", {}), Asked),
        requests=msgspec.convert(details.get("requests", ()), tuple[tuple[str, int], ...]),
        lines=msgspec.convert(details.get("lines", ()), tuple[tuple[str, str], ...]),
    )
