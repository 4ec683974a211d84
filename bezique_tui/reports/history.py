"""All matches, and the tally of each pair of players."""

from collections.abc import Sequence

from bezique_rules.games import TWO_PACK
from bezique_rules.record import Origin, State

from ..i18n import N_, Translator
from ..i18n.game import kind_name
from ..i18n.text import left, shortened
from ..store.history import Entry, Tally, tallies
from .layout import chart, columns, pairs
from .sheet import ROOM, local_time

_ORIGINS = {Origin.SOLO: N_("solo"), Origin.LAN: N_("LAN"), Origin.IMPORTED: N_("import")}
_STATES = {State.UNFINISHED: N_("unfinished"), State.FINISHED: N_("finished"), State.RESIGNED: N_("resigned")}


def origin_text(tr: Translator, origin: Origin) -> str:
    return tr(_ORIGINS[origin])


def state_text(tr: Translator, state: State) -> str:
    return tr(_STATES[state])


def match_lines(tr: Translator, listed: Sequence[Entry], room: int = 79) -> list[str]:
    """A heading, and then a line for each match."""
    results = pairs([(entry.sides[0].total, entry.sides[1].total) for entry in listed])
    heading = [tr("Match"), tr("Date"), "  " + tr("Players"), "", tr("Kind"), tr("Result"), tr("State")]
    rows = [
        [
            entry.short,
            local_time(entry.date)[:10],
            *_starred(entry),
            origin_text(tr, entry.origin),
            result,
            state_text(tr, entry.state) + "†" * entry.assisted,
        ]
        for entry, result in zip(listed, results, strict=True)
    ]
    return columns([heading, *rows], "<<~~<><", room)


def _starred(entry: Entry) -> tuple[str, str]:
    winner, (first, second) = entry.winner, entry.sides
    return ("★ " if winner == 0 else "  ") + first.player.name, ("★ " if winner == 1 else "  ") + second.player.name


def legend(tr: Translator) -> str:
    return "★ " + tr("winner") + "   † " + tr("assisted")


def standing_line(tally: Tally) -> str:
    first, second = tally.sides
    names = shortened(first.player.name, 16), shortened(second.player.name, 16)
    return f"{names[0]} {first.matches_won}–{second.matches_won} {names[1]}"


def tally_lines(tr: Translator, tally: Tally) -> list[str]:
    return [*figure_lines(tr, tally), *(["", *lead] if (lead := lead_lines(tr, tally, ROOM)) else [])]


def lead_lines(tr: Translator, tally: Tally, room: int) -> list[str]:
    """The lead over time, once there is a time to show it over."""
    if len(tally.leads) < 2:
        return []
    title = tr("Lead in points for {name}, match by match", name=shortened(tally.sides[0].player.name, 12))
    return [title, *chart(tally.leads, room, 4)]


def figure_lines(tr: Translator, tally: Tally) -> list[str]:
    """The figures, beside the declarations."""
    first, second = tally.sides
    half = (ROOM - 3) // 2
    names = ["", first.player.name, second.player.name]

    def table(rows: list[tuple[str, int, int]]) -> list[str]:
        heading = [shortened(name, (half - 20) // 2) for name in names]
        return columns([heading, *([label, str(one), str(other)] for label, one, other in rows)], "~>>", half)

    figures = table(
        [
            (tr("Matches won"), first.matches_won, second.matches_won),
            (tr("Deals won"), first.deals_won, second.deals_won),
            (tr("Points"), first.points, second.points),
            (tr("Points a deal"), tally.points_a_deal(0), tally.points_a_deal(1)),
            (tr("Best deal"), first.best_deal, second.best_deal),
            (tr("Wins in a row"), max(0, tally.run), max(0, -tally.run)),
        ]
    )
    figures += ["", tr.plural("{count} match", "{count} matches", tally.matches)]
    figures += [tr("of which assisted: {count}", count=tally.assisted)] * bool(tally.assisted)
    figures += [tr("unfinished, not counted: {count}", count=tally.unfinished)] * bool(tally.unfinished)
    melds = table([(kind_name(tr, kind), first.melds[kind], second.melds[kind]) for kind in TWO_PACK.points])
    figures += [""] * (len(melds) - len(figures))
    return [f"{left(one, half)}   {other}".rstrip() for one, other in zip(figures, melds, strict=True)]


def history_text(tr: Translator, listed: Sequence[Entry]) -> str:
    if not listed:
        return tr("No match has been played or imported yet.")
    lines: list[str] = []
    for title, unfinished in ((tr("Matches"), False), (tr("Unfinished matches"), True)):
        if part := [entry for entry in listed if (entry.state is State.UNFINISHED) == unfinished]:
            lines += [title, *match_lines(tr, part), ""]
    lines.append(legend(tr))
    for tally in tallies(listed):
        if tally.matches:
            lines += ["", standing_line(tally), *tally_lines(tr, tally)]
    return "\n".join(lines)
