"""Reading what is typed on a pad and in its form: a count, two totals, a goal, a date."""

import re
import unicodedata
from datetime import UTC, date, datetime, time

from bezique_rules.formats.dates import EARLIEST_YEAR
from bezique_rules.games import GameSpec
from bezique_rules.goal import MAX_DEALS, Goal

from ..errors import UserError
from ..i18n import Translator

NOON = time(12)
"""The time of a match whose day was typed in."""
_NUMBER = r"-?\d{1,3}(?:[,.]\d{3})+|-?\d{1,2} \d{3}|-?\d{1,9}"
"""A space groups the thousands only under 100 000, so that two totals can be read in only one way."""
_TOTALS = re.compile(rf"({_NUMBER})(?: *[-–:;/+] *|,? +|,)({_NUMBER})")


def _plain(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", typed).split())


def typed_count(tr: Translator, typed: str) -> int:
    if not re.fullmatch(r"-?\d{1,9}", text := _plain(typed)):
        raise UserError(tr("Type how many they are, as a number."))
    return int(text)


def typed_totals(tr: Translator, typed: str) -> tuple[int, int]:
    """Two numbers with a space or a sign between them."""
    found = _TOTALS.fullmatch(_plain(typed))
    if not found:
        raise UserError(tr("Type two numbers with a space between them, such as 330 190."))
    first, second = (int(re.sub("[,. ]", "", number)) for number in found.groups())
    return first, second


def typed_goal(tr: Translator, spec: GameSpec, typed: str, in_deals: bool) -> Goal:
    most, text = MAX_DEALS if in_deals else spec.max_target, _plain(typed)
    number = int(re.sub("[,. ]", "", text)) if re.fullmatch(rf"{_NUMBER}|\d{{3}} \d{{3}}", text) else 0
    if not 1 <= number <= most:
        raise UserError(tr("Type a number from 1 to {most}.", most=most))
    return Goal(deals=number) if in_deals else Goal(target=number)


def typed_earlier_day(tr: Translator, typed: str) -> str | None:
    """As `typed_day`, but `None` for today: a new match then has the time at which it begins."""
    noon = typed_day(tr, typed)
    return None if datetime.fromisoformat(noon).astimezone().date() == date.today() else noon


def typed_day(tr: Translator, typed: str) -> str:
    """Noon of that day here, as a record's date."""
    text = _plain(typed)
    found = re.fullmatch(r"(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)", text) or re.fullmatch(r"(\d{4})(\d\d)(\d\d)", text)
    try:
        year, month, day_of_month = map(int, found.groups() if found else ())
        day = date(year, month, day_of_month)
    except ValueError:
        raise UserError(tr("Type a date as year, month and day, such as 1998-12-24.")) from None
    if day.year < EARLIEST_YEAR or day > date.today():
        raise UserError(tr("The date must be from {year} to today.", year=EARLIEST_YEAR))
    return datetime.combine(day, NOON).astimezone(UTC).isoformat(timespec="seconds")
