"""`bezique arena`: measures two bots against each other."""

from __future__ import annotations

from typing import Any

import click

from bezique_rules.bots import LEVELS

from ..errors import UserError
from ..i18n.current import _, plural
from . import options
from .output import progress, say


@click.command(
    help=_("Let two bots play each pack from both seats. A and B are levels, or package.module:factory."),
    short_help=_("Measure two bots against each other."),
)
@click.argument("a")
@click.argument("b")
@click.option("--packs", type=click.IntRange(2, 1_000_000), default=200, metavar="N", help=_("Default: 200."))
@click.option("--seed", type=int, default=0, metavar="N", help=_("The same seed gives the same packs."))
@options.house_rules
@options.language
def arena(a: str, b: str, packs: int, seed: int, **rules: Any) -> None:
    from .. import arena

    try:
        with progress(packs, f"{a} : {b}") as report:
            result = arena.run(a, b, packs, seed, options.rules_from(**rules), report)
    except arena.ArenaError as error:
        causes = {
            arena.ArenaProblem.UNKNOWN_BOT: _("{name} is neither a level ({levels}) nor package.module:factory."),
            arena.ArenaProblem.CANNOT_LOAD: _("{name} cannot be loaded: {detail}"),
            arena.ArenaProblem.BOT_FAILED: _("{name} failed: {detail}"),
            arena.ArenaProblem.ILLEGAL_MOVE: _("{name} made an illegal move: {detail}"),
        }
        cause = causes[error.problem].format(name=error.name, detail=error.detail, levels=", ".join(LEVELS))
        raise (click.UsageError if error.problem is arena.ArenaProblem.UNKNOWN_BOT else UserError)(cause) from None
    told = _("{a} against {b}: {lead:+.1f} ±{interval:.1f} points a deal (95% interval)")
    say(told.format(a=a, b=b, lead=result.lead, interval=result.interval))
    played = plural("{count} deal", "{count} deals", 2 * packs)
    say(_("{deals}, of which {a} won {share:.0%}.", deals=played, a=a, share=result.won))
    say(
        _("Slowest move: {a} {one:.3f} s, {b} {other:.3f} s.", a=a, b=b, one=result.slowest[0], other=result.slowest[1])
    )


COMMANDS = (arena,)
