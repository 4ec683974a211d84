"""Verdicts on a deal that is still in play. They stay in memory, unseen, until the deal is finished and reviewed."""

from __future__ import annotations

from bezique_rules.transcript import Transcript

from .verdict import Verdict

KEPT = 2
"""The deal in play, and the one before it."""

_deals: dict[tuple[str, int], tuple[Transcript, dict[int, Verdict]]] = {}


def verdicts_so_far(match_id: str, number: int, transcript: Transcript) -> dict[int, Verdict]:
    """Those that still hold for these moves: an undo drops the rest."""
    earlier, verdicts = _deals.get((match_id, number), (transcript, {}))
    if (earlier.dealer, earlier.pack) != (transcript.dealer, transcript.pack):
        return {}
    pairs = enumerate(zip(earlier.moves, transcript.moves, strict=False))
    same = next((index for index, (then, now) in pairs if then != now), len(transcript.moves))
    return {index: verdict for index, verdict in verdicts.items() if index < same}


def remember(match_id: str, number: int, transcript: Transcript, verdict: Verdict) -> None:
    _deals[match_id, number] = transcript, verdicts_so_far(match_id, number, transcript) | {verdict.index: verdict}
    while len(_deals) > KEPT:
        del _deals[next(iter(_deals))]
