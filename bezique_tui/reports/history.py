"""All matches, and the tally of each pair of players."""

from collections.abc import Sequence
from itertools import zip_longest

from bezique_rules.bots import LEVELS
from bezique_rules.games import TWO_PACK
from bezique_rules.records.record import Origin, State

from ..i18n import N_, Translator
from ..i18n.game import bot_name, game_name, kind_name, level_name
from ..i18n.text import left, right, shortened, width
from ..store.matches.history import Entry, Tally, tallies
from ..store.players import Player
from .breakdown import UNKNOWN
from .dates import local_day
from .layout import chart, columns, pairs, starred
from .sheet import ROOM

_ORIGINS = {Origin.SOLO: N_("solo"), Origin.LAN: N_("LAN"), Origin.IMPORTED: N_("import"), Origin.PAD: N_("cards")}
_BOT_CELLS = 13
"""A list has room for no longer name of a bot, and else gives its level alone."""
_STATES = {State.UNFINISHED: N_("unfinished"), State.FINISHED: N_("finished"), State.RESIGNED: N_("resigned")}


def origin_text(tr: Translator, origin: Origin) -> str:
    return tr(_ORIGINS[origin])


def state_text(tr: Translator, state: State) -> str:
    return tr(_STATES[state])


def player_name(tr: Translator, player: Player) -> str:
    """A bot's is in the reader's language."""
    return bot_name(tr, str(player.bot)) if player.bot in LEVELS else player.stored_name


def match_lines(tr: Translator, listed: Sequence[Entry], room: int = 79) -> list[str]:
    """A heading, and then a line for each match. Any game but the usual one has its packs beside the kind."""
    results = pairs([(entry.sides[0].total, entry.sides[1].total) for entry in listed])
    origins, states = {each: origin_text(tr, each) for each in Origin}, {each: state_text(tr, each) for each in State}
    rows = [[tr("Match"), tr("Date"), "  " + tr("Players"), "", tr("Kind"), tr("Result"), tr("State")]]
    seconds = {entry.sides[1].player.id: entry.sides[1].player for entry in listed}.values()
    by_level = any(player.bot and width(player.name) > _BOT_CELLS for player in seconds)
    second_names = {
        player.id: level_name(tr, str(player.bot)) if by_level and player.bot in LEVELS else player.name
        for player in seconds
    }
    for entry, result in zip(listed, results, strict=True):
        winner, (first, second) = entry.winner, entry.sides
        names = starred(first.player.name, winner == 0), starred(second_names[second.player.id], winner == 1)
        kind = origins[entry.origin]
        if entry.game is not TWO_PACK:
            kind = f"{kind} ×{entry.game.packs}"
        state = states[entry.state] + ("†" if entry.assisted else "")
        rows.append([entry.short, local_day(entry.date), *names, kind, result, state])
    return columns(rows, "<<~~<><", room)


def legend(tr: Translator, listed: Sequence[Entry]) -> str:
    games = sorted({entry.game for entry in listed} - {TWO_PACK}, key=lambda game: game.packs)
    marks = ["★ " + tr("winner"), "† " + tr("assisted"), *(f"×{game.packs} {game_name(tr, game)}" for game in games)]
    return "   ".join(marks)


def standing_line(tr: Translator, tally: Tally) -> str:
    first, second = tally.sides
    names = [shortened(player_name(tr, side.player), 16) for side in tally.sides]
    return f"{names[0]} {first.matches_won}–{second.matches_won} {names[1]}"


def tally_title(tr: Translator, tally: Tally) -> str:
    standing = standing_line(tr, tally)
    return standing if tally.game is TWO_PACK else f"{standing} · {game_name(tr, tally.game)}"


def tally_figures(tr: Translator, tally: Tally) -> list[tuple[str, int, int]]:
    first, second = tally.sides
    return [
        (tr("Matches won"), first.matches_won, second.matches_won),
        (tr("Deals won"), first.deals_won, second.deals_won),
        (tr("Points"), first.points, second.points),
        (tr("Points a deal"), tally.points_a_deal(0), tally.points_a_deal(1)),
        (tr("Best deal"), first.best_deal, second.best_deal),
        (tr("Wins in a row"), max(0, tally.run), max(0, -tally.run)),
    ]


def tally_notes(tr: Translator, tally: Tally) -> list[str]:
    """How many matches are counted, and what is left out."""
    notes = [tr.plural("{count} match", "{count} matches", tally.matches)]
    if tally.assisted:
        notes.append(tr("of which assisted: {count}", count=tally.assisted))
    if tally.unfinished:
        notes.append(tr("unfinished, not counted: {count}", count=tally.unfinished))
    if tally.totals_only:
        notes.append(tr("deals with totals only: {count}", count=tally.totals_only))
    return notes


def lead_title(tr: Translator, tally: Tally) -> str:
    name = shortened(player_name(tr, tally.sides[0].player), 12)
    return tr("Lead in points for {name}, match by match", name=name)


def tally_lines(tr: Translator, tally: Tally) -> list[str]:
    return [*figure_lines(tr, tally, None), *(["", *lead] if (lead := lead_lines(tr, tally, ROOM)) else [])]


def lead_lines(tr: Translator, tally: Tally, room: int) -> list[str]:
    """The lead over time, once there is a time to show it over."""
    if len(tally.leads) < 2:
        return []
    return [lead_title(tr, tally), *chart(tally.leads, room, 4)]


def figure_lines(tr: Translator, tally: Tally, most_kinds: int | None = 10) -> list[str]:
    """The figures, beside the declarations. Of more than `most_kinds`, the richest that have been scored."""
    first, second = tally.sides
    half = (ROOM - 3) // 2

    def table(rows: Sequence[tuple[str, int | None, int | None]]) -> list[str]:
        body = [[label, _figure(one), _figure(other)] for label, one, other in rows]
        room = half - 4 - max(width(label) for label, _one, _other in body) - max(len(one) for _label, one, _ in body)
        last = _short_name(tr, second.player, max(4, room))
        heading, *lines = columns([["", "", last], *body], "~>>", half)
        before = width(heading) - max(width(last), *(len(other) for _label, _one, other in body)) - 2
        return [right(_short_name(tr, first.player, before), before) + heading[before:], *lines]

    figures = [*table(tally_figures(tr, tally)), "", *tally_notes(tr, tally)]
    kinds = list(tally.game.points)
    if most_kinds and len(kinds) > most_kinds:
        scored = sorted(kinds, key=lambda kind: (first.melds[kind] + second.melds[kind] > 0, tally.game.points[kind]))
        kinds = [kind for kind in kinds if kind in scored[-most_kinds:]]
    times = tally.times_declared
    melds = table([(kind_name(tr, kind), times(0, kind), times(1, kind)) for kind in kinds])
    return [f"{left(one, half)}   {other}".rstrip() for one, other in zip_longest(figures, melds, fillvalue="")]


def _figure(value: int | None) -> str:
    return UNKNOWN if value is None else str(value)


def _short_name(tr: Translator, player: Player, cells: int) -> str:
    """In whole words, where any will fit."""
    forms = [player.name, player.name.split()[0]]
    if player.bot in LEVELS:
        forms = [player.name, level_name(tr, str(player.bot)), tr("Bot")]
    return next((form for form in forms if width(form) <= cells), shortened(forms[-1], cells))


def history_text(tr: Translator, listed: Sequence[Entry]) -> str:
    if not listed:
        return tr("No match has been played or imported yet.")
    lines: list[str] = []
    for title, unfinished in ((tr("Matches"), False), (tr("Unfinished matches"), True)):
        if part := [entry for entry in listed if (entry.state is State.UNFINISHED) == unfinished]:
            lines += [title, *match_lines(tr, part), ""]
    lines.append(legend(tr, listed))
    for tally in tallies(listed):
        if tally.matches:
            lines += ["", tally_title(tr, tally), *tally_lines(tr, tally)]
    return "\n".join(lines)
