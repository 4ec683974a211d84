"""The themes: Textual's colours for lists and dialogs, and the inks that the table is drawn with."""

from textual.theme import BUILTIN_THEMES, Theme

Inks = dict[str, str]
"""Rich styles by name. An ink that sets a background is a ground that others are drawn on."""

_CARDS: Inks = {
    "card": "#1c1c1c on #faf7ee",
    "card-chosen": "#1c1c1c on #ffe9a0",
    "card-barred": "#4a4a4a on #93a398",
    "card-mark": "#ffffff on #5d6f8f",
    "back": "#d9a0a6 on #8e1f2f",
    "count": "bold #ffffff",
    "face-black": "bold #1c1c1c",
    "face-red": "bold #c41226",
    "face-blue": "bold #0b50c8",
    "face-green": "bold #08752a",
    "plaque": "bold #2a1f00 on #f2c94c",
    "felt-title": "#f2c94c",
    "felt-strong": "bold #ffffff",
    "felt-accent": "bold #ffdd75",
}

DARK: Inks = _CARDS | {
    "felt": "#c9e6d2 on #145a2d",
    "felt-faint": "#4b8c62",
    "panel": "#e4e6df on #141a17",
    "bar": "#c5ccc4 on #222c26",
    "faint": "#94a198",
    "strong": "bold #ffffff",
    "accent": "bold #f2c94c",
    "good": "bold #7ddc94",
    "bad": "bold #ff8f80",
    "cursor": "bold #1c1600 on #f2c94c",
    "text-black": "",
    "text-red": "#ff8080",
    "text-blue": "#7db7ff",
    "text-green": "#7ddc94",
}

LIGHT: Inks = _CARDS | {
    "felt": "#f0faf2 on #2c7a4b",
    "felt-faint": "#6fb089",
    "panel": "#22261f on #f5f2e8",
    "bar": "#33382f on #e0dbca",
    "faint": "#666b60",
    "strong": "bold #000000",
    "accent": "bold #17633a",
    "good": "bold #17633a",
    "bad": "bold #b3261e",
    "cursor": "bold #ffffff on #17633a",
    "text-black": "",
    "text-red": "#c41226",
    "text-blue": "#0b50c8",
    "text-green": "#08752a",
}

CONTRAST: Inks = DARK | {
    "felt": "#ffffff on #000000",
    "felt-faint": "#b0b0b0",
    "felt-accent": "bold #ffff00",
    "panel": "#ffffff on #000000",
    "bar": "#ffffff on #262626",
    "faint": "#e0e0e0",
    "accent": "bold #ffff00",
    "cursor": "bold #000000 on #ffff00",
    "plaque": "bold #000000 on #ffff00",
    "card": "#000000 on #ffffff",
    "card-chosen": "#000000 on #ffff00",
    "card-barred": "#000000 on #a8a8a8",
    "card-mark": "#ffffff on #0000c0",
    "back": "#ffffff on #0000c0",
    "face-black": "bold #000000",
    "face-red": "bold #b00000",
}

# Bold is left off the card faces, since many 16-colour terminals show bold black as grey.
SIXTEEN: Inks = {
    "felt": "black on green",
    "felt-faint": "black",
    "felt-title": "black",
    "felt-strong": "black",
    "felt-accent": "bold bright_white",
    "panel": "default on default",
    "bar": "default on default",
    "faint": "",
    "strong": "bold",
    "accent": "bold",
    "good": "bold green",
    "bad": "bold red",
    "cursor": "bold reverse",
    "plaque": "black on bright_yellow",
    "card": "black on bright_white",
    "card-chosen": "black on bright_yellow",
    "card-barred": "black on white",
    "card-mark": "bright_white on blue",
    "back": "bright_white on red",
    "count": "bold",
    **{f"face-{colour}": colour for colour in ("black", "red", "blue", "green")},
    "text-black": "",
    "text-red": "red",
    "text-blue": "bright_blue",
    "text-green": "green",
}

NO_COLOUR: Inks = (
    dict.fromkeys(SIXTEEN, "")
    | dict.fromkeys(("strong", "accent", "good", "bad", "felt-strong", "felt-accent", "card-chosen"), "bold")
    | dict.fromkeys(("cursor", "plaque", "card-mark"), "bold reverse")
    | dict.fromkeys(("felt-faint", "card-barred"), "dim")
)

INKS = {"dark": DARK, "light": LIGHT, "contrast": CONTRAST, "sixteen": SIXTEEN, "no-colour": NO_COLOUR}


def textual_theme(name: str) -> Theme:
    inks = INKS[name]
    if inks in (SIXTEEN, NO_COLOUR):
        base = BUILTIN_THEMES["ansi-dark"]
        plain = dict.fromkeys(("faint", "cursor-text", "cursor-ground", "edge"), "ansi_default")
        colours = {field: getattr(base, field) for field in ("foreground", "background", "surface", "panel", "boost")}
        variables = base.variables | plain | {"input-cursor-text-style": "reverse"}
        return Theme(
            name, "ansi_default", accent="ansi_default", error="ansi_red", ansi=True, variables=variables, **colours
        )

    def text(ink: str) -> str:
        return inks[ink].removeprefix("bold ").split()[0]

    def ground(ink: str) -> str:
        return inks[ink].split()[-1]

    variables = {"faint": text("faint"), "cursor-text": text("cursor"), "cursor-ground": ground("cursor")}
    return Theme(
        name,
        primary=text("accent"),
        accent=text("accent"),
        error=text("bad"),
        foreground=text("panel"),
        background=ground("panel"),
        surface=ground("bar"),
        dark=inks is not LIGHT,
        variables=variables | {"edge": text("accent")},
    )
