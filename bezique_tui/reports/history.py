"""The list of matches in plain text, and what its players are called."""

from collections.abc import Sequence

from bezique_rules.bots import LEVELS
from bezique_rules.games import TWO_PACK
from bezique_rules.records.record import Origin, State

from ..i18n import N_, Translator
from ..i18n.game import bot_name, game_name, level_name
from ..i18n.text import width
from ..store.matches.history import Entry
from ..store.players import Player
from .dates import local_day
from .layout import columns, pairs, starred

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


def short_names(tr: Translator, player: Player) -> tuple[str, ...]:
    """The player's name in ever fewer words."""
    name = player_name(tr, player)
    return (name, level_name(tr, str(player.bot)), tr("Bot")) if player.bot in LEVELS else (name, *name.split()[:1])


def match_lines(tr: Translator, listed: Sequence[Entry], room: int = 79, with_ids: bool = True) -> list[str]:
    """A heading, and then a line for each match. Any game but the usual one has its packs beside the kind.

    A screen has no use for the ids, and names a match's kind only where the players' names do not tell it.
    """
    results = pairs([(entry.sides[0].total, entry.sides[1].total) for entry in listed])
    origins, states = {each: origin_text(tr, each) for each in Origin}, {each: state_text(tr, each) for each in State}
    if not with_ids:
        origins |= {Origin.SOLO: "", Origin.LAN: "", Origin.PAD: tr("pad")}
    rows = [
        [tr("Match"), tr("Date"), "  " + tr("Players"), "", tr("Kind") if with_ids else "", tr("Result"), tr("State")]
    ]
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
            kind = f"{kind} ×{entry.game.packs}".lstrip()
        state = states[entry.state] + ("†" if entry.assisted else "")
        rows.append([entry.short, local_day(entry.date), *names, kind, result, state])
    if with_ids:
        return columns(rows, "<<~~<><", room)
    return columns(
        [[day, one, other, result, state, kind] for _id, day, one, other, kind, result, state in rows], "<~~><<", room
    )


def legend(tr: Translator, listed: Sequence[Entry]) -> str:
    games = sorted({entry.game for entry in listed} - {TWO_PACK}, key=lambda game: game.packs)
    marks = ["★ " + tr("winner"), "† " + tr("assisted"), *(f"×{game.packs} {game_name(tr, game)}" for game in games)]
    return "   ".join(marks)


def list_text(tr: Translator, listed: Sequence[Entry]) -> str:
    lines: list[str] = []
    for title, unfinished in ((tr("Matches"), False), (tr("Unfinished matches"), True)):
        if part := [entry for entry in listed if (entry.state is State.UNFINISHED) == unfinished]:
            lines += [title, *match_lines(tr, part), ""]
    return "\n".join([*lines, legend(tr, listed)])
