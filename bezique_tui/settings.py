"""The player's settings, in a small JSON file."""

from __future__ import annotations

import json
import os
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from .errors import UserError
from .i18n import LANGUAGES
from .i18n.causes import cause
from .i18n.current import _
from .i18n.text import clean_name

FORMAT = 1
MAX_BYTES = 64_000
PACES = {"slow": 1.8, "normal": 1.0, "fast": 0.45, "instant": 0.0}
"""How long the table's pauses are, as a share of the normal."""
CHOICES = {
    "language": ("", *LANGUAGES),
    "theme": ("dark", "light", "contrast"),
    "pace": tuple(PACES),
    "drawing": ("auto", "unicode", "ascii"),
    "aid": ("none", "possible", "unseen"),
}
KEYS = "name", "language", "theme", "four_colours", "english_letters", "drawing", "pace", "bell", "tutor", "aid"
"""Those of format 1, each named as its field. Unknown keys are ignored, so one can be added within the format."""


@dataclass(frozen=True, slots=True)
class Settings:
    name: str = ""
    language: str = ""
    """Empty to follow the system."""
    theme: str = "dark"
    four_colours: bool = False
    english_letters: bool = False
    drawing: str = "auto"
    pace: str = "normal"
    bell: bool = True
    tutor: bool = False
    aid: str = "none"


def settings_path(home: Path) -> Path:
    return home / "settings.json"


def load_settings(home: Path) -> tuple[Settings, bool]:
    """The settings, and whether the file was damaged. Whatever cannot be read has its default."""
    try:
        with settings_path(home).open("rb") as file:
            written = json.loads(file.read(MAX_BYTES))
    except (FileNotFoundError, NotADirectoryError):
        return Settings(), False
    except (OSError, ValueError, RecursionError):
        return Settings(), True
    if not isinstance(written, dict):
        return Settings(), True
    given = {key: written[key] for key in KEYS if key in written}
    sound = {name: value for name, value in given.items() if _allowed(name, value)}
    settings = msgspec.convert(sound, Settings)
    return replace(settings, name=clean_name(settings.name)), sound.keys() != given.keys()


def _allowed(name: str, value: object) -> bool:
    try:
        msgspec.convert({name: value}, Settings)
    except msgspec.ValidationError:
        return False
    return name not in CHOICES or value in CHOICES[name]


def save_settings(home: Path, settings: Settings) -> None:
    path = settings_path(home)
    draft = path.with_suffix(f".{os.getpid()}.tmp")
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        written = {"format": FORMAT} | {key: getattr(settings, key) for key in KEYS}
        draft.write_text(json.dumps(written, indent=2) + "\n", encoding="utf-8")
        if load_settings(home)[1]:
            path.replace(path.with_suffix(".damaged"))
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise UserError(
            _("The settings could not be saved in {path}: {cause}", path=home, cause=cause(error))
        ) from None


def remember_name(home: Path, name: str) -> None:
    """As the player's name, if there is none yet."""
    settings, damaged = load_settings(home)
    if not settings.name and not damaged:
        with suppress(UserError):
            save_settings(home, replace(settings, name=name))


def damage_notice(home: Path) -> str:
    return _("The settings file is damaged, so the defaults are used: {path}", path=settings_path(home))
