"""The player's settings, in a small JSON file."""

from __future__ import annotations

import json
import os
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from bezique_rules.records.errors import Fault

from .errors import UserError
from .i18n import LANGUAGES
from .i18n.causes import cause
from .i18n.current import _
from .i18n.text import clean, clean_name

FORMAT = 1
MAX_BYTES = 64_000
PACES = {"slow": 1.8, "normal": 1.0, "fast": 0.45, "instant": 0.0}
"""How long the table's pauses are, as a share of the normal."""
CHOICES = {
    "language": ("", *LANGUAGES),
    "theme": ("dark", "light", "contrast"),
    "pace": tuple(PACES),
    "drawing": ("auto", "unicode", "ascii"),
    "sort": ("suit", "rank"),
    "aid": ("none", "possible", "unseen"),
}
KEYS = (
    "name",
    "language",
    "theme",
    "four_colours",
    "english_letters",
    "drawing",
    "pace",
    "bell",
    "tutor",
    "aid",
    "sort",
    "quick_play",
    "quick_play_offered",
)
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
    """Whether to warn of mistakes. Stored settings know it by this name."""
    aid: str = "none"
    """The one that was last open, which a resumed match opens again."""
    sort: str = "suit"
    quick_play: bool = False
    quick_play_offered: bool = False


def settings_path(home: Path) -> Path:
    return home / "settings.json"


def load_settings(home: Path) -> tuple[Settings, bool]:
    """The settings, and whether the file has a fault. Whatever cannot be read has its default."""
    settings, faults = _read(home)
    return settings, bool(faults)


def _read(home: Path) -> tuple[Settings, list[str]]:
    try:
        written = _written(settings_path(home))
    except UserError as fault:
        return Settings(), [str(fault)]
    sound, faults = {}, []
    for key in KEYS:
        try:
            if written.get(key) is not None:
                sound[key] = _value(key, written[key])
        except UserError as fault:
            faults.append(str(fault))
    return msgspec.convert(sound, Settings), faults


def _written(path: Path) -> dict[str, object]:
    try:
        with path.open("rb") as file:
            written = json.loads(file.read(MAX_BYTES))
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise UserError(cause(error)) from None
    except json.JSONDecodeError as error:
        raise UserError(_(Fault.NOT_JSON.value, line=error.lineno, column=error.colno)) from None
    except UnicodeDecodeError:
        raise UserError(_("it must be saved as UTF-8")) from None
    except (ValueError, RecursionError):
        written = None
    if not isinstance(written, dict):
        raise UserError(_("it holds something other than settings"))
    return {key.strip().lower(): value for key, value in written.items()}


def _value(key: str, written: object) -> object:
    """As a person may type it: in any letter case, a switch in quotation marks, a language by its name or locale."""
    word = written.strip().lower() if isinstance(written, str) else None
    if key == "language" and word:
        by_name = {name.lower(): code for code, name in LANGUAGES.items()}
        word = by_name.get(word) or re.split("[-_.]", word)[0]
    if key in CHOICES:
        if word in CHOICES[key]:
            return word
        allowed = " / ".join(f'"{choice}"' for choice in CHOICES[key] if choice)
    elif isinstance(getattr(Settings(), key), bool):
        if isinstance(written, bool) or word in ("true", "false"):
            return written is True or word == "true"
        allowed = "true / false"
    elif isinstance(written, str):
        return clean_name(written)
    else:
        allowed = '"Anna"'
    given = clean(json.dumps(written, ensure_ascii=False), 30) if isinstance(written, str | int | float) else "…"
    raise UserError(_("'{key}' is {given}, but must be like this: {allowed}", key=key, given=given, allowed=allowed))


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
    told = _("In {path}, the defaults are used for what cannot be read: {causes}")
    return told.format(path=settings_path(home), causes="; ".join(_read(home)[1][:3]))
