"""Remake screenshots/ from real games in a pseudo-terminal: python -m tools.pictures.screenshots [NAME ...]"""

from __future__ import annotations

import shutil
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from bezique_rules import Declare, Suit, View
from bezique_rules.perspective.copies import distinct_moves
from bezique_tui.coach.advice import hint
from bezique_tui.coach.prospects import prospects
from bezique_tui.i18n import Translator
from bezique_tui.settings import Settings, save_settings

from ..driving.pseudo_terminal import BEZIQUE, ENTER, LEFT, RIGHT, UP, Terminal
from ..driving.staging import first_with, played, reviewed_home, save
from . import picture

FOLDER = Path(__file__).parents[2] / "screenshots"


def mid_deal(view: View) -> bool:
    tabled = len(set(view.hand) & set(view.served))
    later = view.standing and view.standing.deals_played == 2
    return bool(
        later and view.led and not view.endgame and 3 <= tabled <= 5 and len(view.known) >= 2 and view.tricks < 22
    )


def first_marriage(view: View) -> bool:
    """The trick that docs/how-to-play.md goes through."""
    hand = " ".join(str(card)[:2] for card in sorted(view.hand))
    return (str(view.led)[:2], view.trump, hand) == ("AS", Suit.CLUBS, "9C QC AC 7D AD 7S QS KS")


def rich_choice(view: View) -> bool:
    declarations = [move for move in distinct_moves(view) if isinstance(move, Declare)]
    return len(declarations) >= 3 and len(declarations[0].cards) == 5


def hard_choice(view: View) -> bool:
    """Several declarations are near, and a short hint warns of a tempting move."""
    near = [each for each in prospects(view) if len(each.lacking) <= 1 and not each.hopeless]
    if view.declaring or len(near) < 3 or near[0].points < 250 or not view.melds[0]:
        return False
    said = hint(Translator(), view)
    return said.against is not None and len(said.why) < 140


def must_follow(view: View) -> bool:
    return view.tricks == 25 and 2 <= len(view.legal_moves) <= 3


def last_chance(view: View) -> bool:
    ready = view.meld_state.declarable(view.hand)
    return view.declaring and view.tricks == view.spec.stock_tricks and bool(ready) and ready[0].points >= 60


def crowded(view: View) -> bool:
    tabled = len(set(view.hand) & set(view.served))
    return not view.declaring and tabled >= 7 and len(view.known) >= 5 and bool(view.open_kinds[view.seat])


def last_choice(view: View) -> bool:
    return bool(view.tricks == view.spec.tricks - 2 and len(view.melds[0]) >= 3 and len(view.melds[1]) >= 2)


@dataclass(frozen=True)
class Shot:
    arguments: list[str]
    steps: list[str]
    """In turn: what to wait for, and the keys to press then, separated by spaces."""
    moment: Callable[[View], bool] | None = None
    finished: int = 0
    reviewed: bool = False
    settings: dict[str, object] = field(default_factory=dict)
    size: tuple[int, int] = (80, 24)
    preset: str = "swedish"


_HOST = ["host", "--bind", "127.0.0.1", "--no-announce"]
SHOTS = {
    "menu": Shot([], ["Play the bot"], mid_deal),
    "table": Shot(["resume"], ["Your turn", "4", "▲4▲"], mid_deal),
    "table-large": Shot(["resume"], ["Your turn", "a 4", "▲4▲"], mid_deal, size=(134, 36)),
    "six-pack": Shot(["resume"], ["Your turn", "y", "▲y▲"], crowded, preset="six-pack"),
    "settlement": Shot(["resume"], ["Your turn", f"{ENTER} {ENTER}", "Go on"], last_choice, preset="rubicon"),
    "declaring": Shot(["resume"], ["Your trick", "1", "▶ 1"], rich_choice),
    "endgame": Shot(["resume"], ["Your turn"], must_follow),
    "score-sheet": Shot(["resume"], ["Your turn", "s", "dealt"], mid_deal),
    "pad": Shot(
        ["pad", "--players", "Åsa", "Bo"],
        [
            "deals.",
            "t",
            "a space",
            f"330:190 {ENTER}",
            "Deal 2",
            f"{LEFT} e {RIGHT} h {RIGHT} b {LEFT} g",
            "100 for Åsa",
        ],
    ),
    "tally": Shot([], ["Play the bot", f"{UP} {UP} {UP} {UP} {ENTER}", "Result", "t", "Lead in"], finished=12),
    "lobby": Shot(_HOST, ["Join code"]),
    "swedish": Shot(
        ["resume"],
        ["Ditt stick", "1", "▶ 1"],
        rich_choice,
        settings={"language": "sv", "theme": "light", "four_colours": True},
    ),
    "trick": Shot(["resume"], ["Your turn", "3", "▲3▲"], first_marriage),
    "marriage": Shot(["resume"], ["Your turn", f"3 {ENTER}", "Your trick", "1", "▶ 1"], first_marriage),
    "hint": Shot(["resume"], ["Your turn", "h", "Hint", ENTER, "▲"], hard_choice),
    "aids": Shot(["resume"], ["Your turn", "a", "Lacking"], hard_choice),
    "warning": Shot(
        ["resume"], ["Your trick", f"{LEFT} {ENTER}", "Think again"], last_chance, settings={"tutor": True}
    ),
    "review": Shot(["review"], ["Costliest moves"], reviewed=True),
    "review-deal": Shot(["review"], ["Costliest moves", ENTER, "Hint"], reviewed=True),
    "progress": Shot(["practice"], ["Expert"], reviewed=True),
    "practice": Shot(["practice"], ["Expert", ENTER, "went wrong", f"1 {ENTER}", "try again"], reviewed=True),
}


def take(name: str, shot: Shot, folder: Path = FOLDER) -> None:
    with tempfile.TemporaryDirectory() as temporary:
        home = Path(temporary)
        if shot.reviewed:
            shutil.copytree(reviewed_home().name, home, dirs_exist_ok=True)
        save_settings(home, Settings(**{"name": "Åsa", "language": "en"} | shot.settings))
        for seed in range(shot.finished):
            save(home, played(seed), date=f"2026-{seed + 1:02}-14T19:30:00+00:00")
        if shot.moment:
            save(home, first_with(shot.moment, preset=shot.preset))
        with Terminal([*BEZIQUE, *shot.arguments], home, shot.size) as terminal:
            for at, step in enumerate(shot.steps):
                if at % 2:
                    terminal.press(*step.split(" "), pause=0.4)
                else:
                    terminal.until(step)
            terminal.watch(0.6)
            picture.save(terminal.screen, folder / f"{name}.png")


if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(SHOTS):
        sys.exit(f"No such picture: {', '.join(sorted(unknown))}. There are {', '.join(SHOTS)}.")
    for wanted in sys.argv[1:] or SHOTS:
        take(wanted, SHOTS[wanted])
        print(wanted)
