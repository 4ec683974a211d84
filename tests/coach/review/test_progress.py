from dataclasses import replace

from bezique_rules import Rules
from bezique_rules.games import RUBICON, TWO_PACK
from bezique_rules.match import Match
from bezique_tui.coach.review.own_matches import own_matches
from bezique_tui.coach.review.progress import MatchStandard, Progress, progress_by_game
from bezique_tui.coach.review.standard import Standard, standard_in, standard_text
from bezique_tui.i18n import Translator
from bezique_tui.presenter.review.progress import progress_of
from bezique_tui.store.coach.hinted import keep_hinted
from tests.matches import finished, keep
from tests.positions import random_transcript
from tests.reviews import reviewed

tr = Translator()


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
    two_pack, long_game = progress_by_game(own_matches(database, "Åsa"))
    assert (two_pack.spec, long_game.spec, len(long_game.matches)) == (TWO_PACK, RUBICON, 1)
    lost = [earlier.deals[0].points_lost(0), round(sum(deal.points_lost(1) for deal in later.deals) / 2)]
    assert [match.standard.a_deal for match in two_pack.matches] == lost
    assert progress_by_game([]) == []


def test_a_name_gets_its_own_matches_and_the_others_only_if_it_asks_and_has_none(database):
    reviewed(database, keep(database, on(1, finished(1))))
    reviewed(database, keep(database, on(2, finished(2, players=("Cia", "Dan")))))

    def sides(name, **options):
        return [match.player for match in own_matches(database, name, **options)]

    assert (sides("dan"), sides("dan", or_anyones=True), sides("Eva")) == (["Dan"], ["Dan"], [])
    assert sides("Eva", or_anyones=True) == ["Åsa", "Cia"]


def test_the_standard_is_that_of_the_latest_deals_and_names_the_nearest_bot():
    standards = Standard(4000, 10, 300), Standard(840, 6, 180), Standard(900, 6, 180)
    recent = Progress("Åsa", TWO_PACK, tuple(MatchStandard("", each, False) for each in standards)).recent
    assert recent.deals == 12
    assert standard_text(tr, "Åsa", TWO_PACK, recent) == (
        "Errors cost Åsa 145 points a deal, compared with the best play. The Casual bot plays like that."
    )


def test_a_long_games_standard_names_no_bot():
    told = standard_text(tr, "Åsa", RUBICON, Standard(400, 1, 60))
    assert told == "Errors cost Åsa 400 points a deal, compared with the best play."


def test_moves_made_with_a_hint_neither_flatter_the_standard_nor_count_against_it(database):
    record = keep(database, finished(3))
    own = [verdict for verdict in reviewed(database, record).deals[0].verdicts.values() if verdict.seat == 0]

    def standard_with_hints_on(verdicts):
        for verdict in verdicts:
            keep_hinted(database, record.id, 0, verdict.index)
        return standard_in(reviewed(database, record).deals, 0)

    standard = standard_with_hints_on(own[:12])
    assert standard.a_deal == round(sum(verdict.loss for verdict in own[12:]) / len(own[12:]) * len(own))
    assert standard_text(tr, "Åsa", TWO_PACK, standard).endswith("12 moves with a hint are left out.")
    assert "too few moves without a hint" in standard_text(tr, "Åsa", TWO_PACK, standard_with_hints_on(own))


def test_play_that_cannot_be_judged_is_not_said_to_be_judged_on_a_deal():
    def said(hinted):
        match = MatchStandard("2026-03-01T12:00:00+00:00", Standard(40, 1, 30, hinted), True)
        return progress_of(tr, [Progress("Åsa", TWO_PACK, (match,))], "").standard

    assert ["Judged on" in said(hinted) for hinted in (0, 25)] == [True, False]
