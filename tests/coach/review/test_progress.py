from dataclasses import replace

import pytest

from bezique_rules import Rules
from bezique_rules.games import RUBICON, TWO_PACK
from bezique_rules.match import Match
from bezique_tui.coach.review.own_matches import own_matches
from bezique_tui.coach.review.progress import MatchLoss, Progress, progress_by_game, standard_text
from bezique_tui.i18n import Translator
from tests.matches import finished, keep
from tests.positions import random_transcript
from tests.reviews import analyse_quickly, reviewed


@pytest.fixture(autouse=True)
def quickly(monkeypatch):
    analyse_quickly(monkeypatch)


def on(day, record):
    return replace(record, date=f"2026-03-{day:02}T12:00:00+00:00")


def test_progress_is_of_one_player_in_the_order_of_play_with_the_games_apart(database):
    rules = Rules.preset("rubicon")
    rubicon = replace(finished(5), rules=rules)
    rubicon = rubicon.following(Match(rules, rubicon.goal, [random_transcript(5, rules)]))
    later = reviewed(database, keep(database, on(9, finished(1, players=("Bo", "Åsa"), deals=2))))
    earlier = reviewed(database, keep(database, on(2, finished(2))))
    reviewed(database, keep(database, on(5, rubicon)))
    reviewed(database, keep(database, on(6, finished(3, players=("Cia", "Dan")))))
    keep(database, on(7, finished(4)))
    two_pack, long_game = progress_by_game(own_matches(database, "Åsa"), "Åsa")
    assert (two_pack.spec, long_game.spec, len(long_game.matches)) == (TWO_PACK, RUBICON, 1)
    assert [round(match.a_deal) for match in two_pack.matches] == [earlier.lost_a_deal(0), later.lost_a_deal(1)]
    assert progress_by_game([], "Åsa") == []


def test_the_standard_is_that_of_the_latest_deals_and_names_the_nearest_bot():
    matches = MatchLoss("", 4000, 10, False), MatchLoss("", 840, 6, False), MatchLoss("", 900, 6, False)
    told = standard_text(Translator(), Progress("Åsa", TWO_PACK, matches))
    assert told == "In the last 12 deals, Åsa lost 145 points a deal. That is like the Casual bot."


def test_a_long_games_standard_names_no_bot_and_says_that_it_is_overstated():
    def told(lost):
        return standard_text(Translator(), Progress("Åsa", RUBICON, (MatchLoss("", lost, 1, False),)))

    assert told(4000) == "In the last deal, Åsa lost 4000 points. In this game the coach overstates that sum."
    assert told(0) == "In the last deal, Åsa lost 0 points."
