import json

import pytest

from bezique_rules.goal import Goal
from bezique_rules.sheet import PadDeal
from bezique_tui.i18n import Translator
from bezique_tui.i18n.text import width
from bezique_tui.presenter.history import standings as presenter
from bezique_tui.presenter.history.standings import StandingsPresenter
from bezique_tui.reports.standings import standings_text
from bezique_tui.store.matches.seats import delete_match
from bezique_tui.store.players import find_player, rename
from tests.cli.test_scores import bezique  # noqa: F401
from tests.matches import finished, keep
from tests.pads import keep_pad, new_pad, written
from tests.presenter.history.test_periods import LOST, WON, played
from tests.ui.player import opened

# ruff: noqa: F811

EN = Translator()


@pytest.fixture
def club(database):
    played(database, "2026-03-05 23:59", (500, 100))
    played(database, "2026-03-06 00:00", (400, 100), players=("Cia", "Bo"))
    played(database, "2026-03-06 20:00", (600, 100), players=("Dan", "Bo"), resigned=0)
    played(database, "2026-03-06 23:59", (200, 200), players=("Åsa", "Cia"), stopped=True)
    keep_pad(database, written(new_pad(players=("Eva", "Dan")), PadDeal(0, totals=WON)))
    keep(database, finished(1, bot="club"))


def rows(bezique, *flags):
    status, out, _err = bezique("scores", "--standings", "--format", "json", *flags)
    assert status == 0
    return json.loads(out)["standings"]


def test_players_are_ranked_by_wins_and_then_by_the_difference_in_points(bezique, club):
    assert list(rows(bezique)[0]) == [
        "player",
        "game",
        "matches",
        "won",
        "lost",
        "drawn",
        "points_for",
        "points_against",
    ]
    assert [list(row.values()) for row in rows(bezique)] == [
        ["Åsa", "two-pack", 2, 1, 0, 1, 700, 300],
        ["Cia", "two-pack", 2, 1, 0, 1, 600, 300],
        ["Bo", "two-pack", 3, 1, 2, 0, 300, 1500],
        ["Dan", "two-pack", 1, 0, 1, 0, 600, 100],
    ]


def test_both_days_are_local_and_included(bezique, time_zone, database):
    time_zone("HST10")
    for local in ("2026-03-05 23:59", "2026-03-06 00:00", "2026-03-06 23:59", "2026-03-07 00:00"):
        played(database, local)
    day = "--since", "2026-03-06", "--until", "2026-03-06"
    listed = json.loads(bezique("scores", "--format", "json", *day)[1])
    deals = json.loads(bezique("scores", "--by-deal", "--format", "json", *day)[1])["deals"]
    assert [len(listed["matches"]), listed["tallies"][0]["matches"], len(deals), rows(bezique, *day)[0]["won"]] == [
        2
    ] * 4
    assert rows(bezique, "--since", "0001-01-01", "--until", "9999-12-31")[0]["won"] == 4
    assert rows(bezique, "--since", "9999-12-31") == rows(bezique, "--until", "0001-01-01") == []


def test_bots_are_left_out_unless_asked_for_and_games_are_kept_apart(bezique, club, database):
    keep_pad(database, written(new_pad("rubicon"), PadDeal(0, totals=(1320, 620))))
    assert [(row["game"], row["points_for"]) for row in rows(bezique)[4:]] == [("rubicon", 3200), ("rubicon", 0)]
    assert [len(rows(bezique, *flags)) for flags in ([], ["--bots"], ["--opponent", "club"])] == [6, 7, 2]
    assert bezique("scores", "--standings", "--format", "csv")[1].splitlines()[1] == "Åsa,Two packs,2,1,0,1,700,300"


@pytest.mark.parametrize(
    ("flags", "told"),
    [
        ("--since 2026-02-30", "2026-02-30"),
        ("--since 2026-03-02 --until 2026-03-01", "later day"),
        ("--standings --by-deal", "cannot be combined"),
        ("--bots", "only for --standings"),
    ],
)
def test_flags_that_make_no_sense_are_refused(bezique, flags, told):
    status, out, err = bezique("scores", *flags.split())
    assert (status, out, told in err) == (2, "", True)


def test_the_cross_table_shows_who_has_met_and_this_evening_who_is_playing(database, club):
    (sheet,) = StandingsPresenter(database).shown(EN).sheets
    assert [" ".join(line.meetings) for line in sheet.lines] == [
        "× 0–0 1–0 ·",
        "0–0 × 1–0 ·",
        "0–1 0–1 × 1–0",
        "· · 0–1 ×",
    ]
    (sheet,) = StandingsPresenter(database, period="evening").shown(EN).sheets
    assert [(line.place, line.name, *line.meetings) for line in sheet.lines] == [
        (None, "Dan", "×", "…"),
        (None, "Eva", "…", "×"),
    ]


def test_level_players_share_a_place_and_a_large_club_fits_80_columns(database):
    for number in range(15):
        played(database, "2026-03-06 20:00", players=(f"{number} {'李' * 20}", f"{number} {'W' * 25}"))
    sheets = StandingsPresenter(database).shown(EN).sheets
    assert [line.place for line in sheets[0].lines] == [1] * 15 + [16] * 15
    assert "first 24 players" in sheets[0].legend
    assert max(map(width, standings_text(sheets).split("\n"))) <= 79


def test_the_matches_are_read_again_only_when_the_results_have_changed(database, club, monkeypatch):
    reads, read = [], presenter.standings
    monkeypatch.setattr(presenter, "standings", lambda *asked: reads.append(1) or read(*asked))
    following, begun = StandingsPresenter(database), keep_pad(database, new_pad(goal=Goal(deals=2)))

    def leader():
        line = following.shown(EN).sheets[0].lines[0]
        return line.name, line.figures[1], len(reads)

    assert leader() == ("Åsa", "1", 1)
    half = keep_pad(database, written(begun, PadDeal(0, totals=WON)))
    assert leader() == ("Åsa", "1", 1)
    keep_pad(database, written(half, PadDeal(1, totals=WON)))
    assert leader() == ("Åsa", "2", 2)
    keep_pad(database, written(half, PadDeal(1, totals=(100, 900))))
    assert leader() == ("Bo", "2", 3)
    rename(database, find_player(database, "Bo"), "Bosse")
    assert leader() == ("Bosse", "2", 4)
    delete_match(database, begun.id)
    assert leader() == ("Åsa", "1", 5)


async def test_the_terminal_changes_period_with_one_key_and_opens_a_best_deal(home, database):
    played(database, "2025-03-06 20:00", LOST, (640, 100))
    played(database, "2024-03-06 20:00", players=("Al[/]", "Bo"))
    async with opened(home) as player:
        await player.click("Score sheets")
        await player.click("s standings")
        await player.sees("Standings", "Al[/]", "1–0")
        await player.press("tab")
        await player.sees("No match between two people")
        await player.press("escape")
        await player.click("2025 ", right=1)
        assert "Al[/]" not in await player.sees("2025-03-06")
        await player.press("t")
        await player.sees("Åsa 1–0 Bo", "Best deal", "640  2025-03-06")
        await player.click("This evening")
        assert "Best deal" not in await player.sees("Åsa 0–0 Bo", "No finished match between these two.")
        await player.press("enter", "shift+tab")
        await player.sees("Best deal")
        await player.press("enter")
        await player.sees("Score sheet", "Deal 2 ·", "● Åsa   ○ Bo")
