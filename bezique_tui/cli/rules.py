"""`bezique rules`: prints the rules and the score table."""

from typing import Any

import click

from ..i18n.current import _, translator
from ..i18n.text import wrapped
from . import options
from .output import say


@click.command(help=_("Show the rules and the score table."))
@options.house_rules
@options.language
def rules(**given: Any) -> None:
    from ..i18n.rulebook import rules_sections, score_table

    chosen = options.rules_from(**given)
    parts = [
        heading.upper() + "\n" + "\n\n".join("\n".join(wrapped(paragraph, 78)) for paragraph in paragraphs)
        for heading, paragraphs in rules_sections(translator(), chosen)
    ]
    say("\n\n".join([*parts, "\n".join([_("Score table").upper(), *score_table(translator(), chosen)])]))


COMMANDS = (rules,)
