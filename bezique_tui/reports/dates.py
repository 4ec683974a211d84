"""A record's date, as the clock and the calendar showed it here."""

from datetime import datetime


def local_time(date: str) -> str:
    return datetime.fromisoformat(date).astimezone().isoformat(" ", "minutes")[:16]


def local_day(date: str) -> str:
    return local_time(date)[:10]
