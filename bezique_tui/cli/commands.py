"""The command and its subcommands, put together."""

from typing import Any

import click

from ..errors import UserError
from ..i18n.current import _
from . import arena, backups, coaching, options, pad, play, rules, scores, serve
from .output import Failure


class Bezique(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except UserError as error:
            raise Failure(error) from None

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group(
    cls=Bezique,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    help=_("Bezique, the two-player card game of tricks and declarations. With no command, it opens the menu."),
)
@click.version_option(package_name="bezique", message="bezique %(version)s", help=_("Show the version and exit."))
@options.language
@click.pass_context
def bezique(context: click.Context) -> None:
    if context.invoked_subcommand is None:
        play.open_app(None, None)


for command in (
    *play.COMMANDS,
    *serve.COMMANDS,
    *pad.COMMANDS,
    *scores.COMMANDS,
    *backups.COMMANDS,
    *coaching.COMMANDS,
    *arena.COMMANDS,
    *rules.COMMANDS,
):
    bezique.add_command(command)
