"""Options that several commands share."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

import click

from bezique_rules import Rules
from bezique_rules.bots import LEVELS
from bezique_rules.games import GAMES
from bezique_rules.goal import MAX_DEALS, Goal
from bezique_rules.rules import BONUS_TRICKS, PRESETS

from ..errors import UserError
from ..i18n import LANGUAGES
from ..i18n.current import _
from ..i18n.game import HOUSE_RULES
from ..i18n.text import MAX_NAME, clean_name
from ..launch import Terms

F = TypeVar("F", bound=Callable[..., Any])
MAX_WAIT = 86_400
LEVEL = click.Choice(list(LEVELS), case_sensitive=False)


def _together(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    def add(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return add


def _remember(context: click.Context, option: click.Parameter, value: object) -> None:
    if value:
        context.meta[option.name or ""] = value


def _shared(*names: str, **details: Any) -> Callable[[F], F]:
    """An option that is read with `asked`, and not passed to its command."""
    return click.option(*names, expose_value=False, callback=_remember, **details)


def checked(check: Callable[[str], object]) -> Callable[[click.Context, click.Parameter, str | None], object]:
    """A callback that makes a refused value wrong usage."""

    def callback(_context: click.Context, _option: click.Parameter, value: str | None) -> object:
        try:
            return None if value is None else check(value)
        except UserError as error:
            raise click.BadParameter(str(error)) from None

    return callback


def _name(text: str) -> str:
    if not (name := clean_name(text)):
        raise UserError(_("A name cannot be empty."))
    return name


def _seconds(_context: click.Context, _option: click.Parameter, value: float | None) -> float | None:
    if value is not None and math.isnan(value):  # which passes for being within any range
        raise click.BadParameter(_("Give a number of seconds, from 0 to {most}.", most=MAX_WAIT))
    return value


def _code(text: str) -> str:
    from ..net.protocol.codes import checked_code

    return checked_code(text)


def _url(text: str) -> str:
    from ..net.transport.addresses import checked_url

    return checked_url(text)


def address(text: str) -> object:
    from ..net.transport.addresses import Address

    return Address.parse(text)


def invitation(text: str) -> object:
    from ..net.transport.addresses import parse_invitation

    return parse_invitation(text)


language = _together(
    _shared(
        "--lang",
        type=click.Choice(list(LANGUAGES), case_sensitive=False),
        help=_("The language. Default: your setting, or the system's."),
    ),
    _shared("--ascii", is_flag=True, help=_("Draw with plain ASCII characters only.")),
)

player = _together(
    click.option(
        "--name", callback=checked(_name), help=_("Your name; the first {limit} characters are used.", limit=MAX_NAME)
    ),
    language,
    click.option("--autoplay", type=LEVEL, help=_("Let a bot take your seat, with no screen, and print the sheet.")),
    click.option(
        "--wait",
        type=click.FloatRange(0, MAX_WAIT),
        callback=_seconds,
        metavar="SECONDS",
        help=_("With --autoplay: give up after so long without the opponent. Default: 60."),
    ),
)

house_rules = _together(
    click.option(
        "--rules",
        "preset",
        type=click.Choice(list(PRESETS), case_sensitive=False),
        default="swedish",
        help=_("The first three are played with two packs, and take the house rules below. Default: swedish."),
    ),
    *(
        click.option(f"--{flag}/--no-{flag}", default=None, help=_(meaning))
        for field, (_title, meaning) in HOUSE_RULES.items()
        if (flag := field.replace("_", "-")) != "bonus-trick"
    ),
    click.option("--bonus-trick", type=click.Choice(BONUS_TRICKS), help=_(HOUSE_RULES["bonus_trick"][1])),
)

terms = _together(
    click.option("--deals", type=click.IntRange(1, MAX_DEALS), metavar="N", help=_("Play so many deals.")),
    click.option(
        "--target",
        type=click.IntRange(1, max(spec.max_target for spec in GAMES.values())),
        metavar="P",
        help=_("Race to P points. Default: 1000; in rubicon and six-pack, one deal."),
    ),
    house_rules,
)

code = click.option("--code", callback=checked(_code), help=_("The table's join code."))

url = click.option("--url", callback=checked(_url), help=_("The address to invite by, behind a proxy or a tunnel."))
announce = click.option(
    "--announce/--no-announce", default=None, help=_("Whether the table can be found on the network.")
)

place = _together(
    click.option("--port", type=click.IntRange(0, 65535), metavar="N", help=_("Listen on this port and no other.")),
    click.option("--bind", metavar="ADDRESS", help=_("Listen on this address only.")),
    code,
    announce,
    url,
)


def rules_from(preset: str, **house: Any) -> Rules:
    given = {field: value for field, value in house.items() if value is not None}
    asked = [field for field, value in given.items() if value]
    if asked and not PRESETS[preset].spec.house_rules:
        told = _("{flag} is a house rule of the two-pack game, and cannot be used with --rules {preset}.")
        raise click.UsageError(told.format(flag="--" + asked[0].replace("_", "-"), preset=preset))
    return replace(PRESETS[preset], **given)


def terms_from(deals: int | None, target: int | None, **rules: Any) -> Terms:
    if deals and target:
        raise click.UsageError(_("Give either --deals or --target, not both."))
    agreed = rules_from(**rules)
    goal = Goal(deals, target) if deals or target else agreed.spec.default_goal
    if not agreed.spec.allows(goal):
        raise click.UsageError(_("--target is at most {limit} in this game.", limit=agreed.spec.max_target))
    return Terms(agreed, goal)
