"""What the forms for a new match offer for its goal and its house rules."""

from functools import partial

from bezique_rules import Rules
from bezique_rules.games import GameSpec
from bezique_rules.goal import Goal
from bezique_rules.rules import BONUS_TRICKS, PRESETS

from ....i18n.current import _, translator
from ....i18n.game import HOUSE_RULES, rules_text, value_text
from ...widgets.lists import Setting


def goals_for(spec: GameSpec) -> list[Goal]:
    """Those that a form offers."""
    if spec.stakes:
        targets = [times * spec.stakes.rubicon for times in (5, 10, 20)]
        return [*(Goal(deals=deals) for deals in (1, 2, 3, 4, 5)), *(Goal(target=target) for target in targets)]
    return [
        *(Goal(target=target) for target in (500, 1000, 1500, 2000, 3000, 5000)),
        *(Goal(deals=deals) for deals in (1, 2, 3, 4, 5, 6, 8, 10, 20)),
    ]


def house_rule_rows(rules: Rules) -> list[Setting]:
    tr = translator()
    presets = [preset for preset in PRESETS.values() if preset.game == rules.game]
    told = _("The classic and English rules make more of the seven. Each house rule can also be set by itself, below.")
    rows = [Setting("rules", _("Rules"), told, presets, rules, partial(rules_text, tr))]
    for field, (name, meaning) in HOUSE_RULES.items():
        values = BONUS_TRICKS if field == "bonus_trick" else (False, True)
        rows.append(Setting(field, "  " + _(name), _(meaning), values, getattr(rules, field), partial(value_text, tr)))
    return rows
