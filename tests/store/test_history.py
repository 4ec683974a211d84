import pytest

from bezique_rules.goal import Goal
from bezique_rules.melds import Kind
from bezique_tui.errors import UserError
from bezique_tui.store.matches.history import Selection, entries, suggested_level
from bezique_tui.store.matches.tallies import tallies
from bezique_tui.store.players import find_player, merge, players, rename
from tests.matches import encoded, finished, imported, keep
from tests.positions import case
from tests.store.tallied import tally_of

LONG = Goal(target=9000)


def test_a_tally_adds_up_the_recorded_deals(database):
    record = imported(database, encoded(case("swedish")))[0]
    scores = [deal["scores"] for deal in case("swedish")["deals"]]
    south, north = tally_of(database, record.id, 1).sides
    assert (north.points, south.points) == (sum(s[0] for s in scores), sum(s[1] for s in scores))
    assert (north.deals_won, north.best_deal.points) == (sum(s[0] > s[1] for s in scores), max(s[0] for s in scores))
    doubles = sum(move == "declare JDa JDb QSa QSb" for deal in case("swedish")["deals"] for move in deal["moves"])
    assert north.melds[Kind.DOUBLE_BEZIQUE] + south.melds[Kind.DOUBLE_BEZIQUE] == doubles


def test_a_resignation_is_a_loss_and_an_unfinished_match_counts_for_nothing(database):
    kept = [
        keep(database, finished(1, goal=LONG, resigned=0)),
        keep(database, finished(2, ("bo", "åsa "), goal=LONG, resigned=0, assisted=True)),
        keep(database, finished(3, goal=LONG, resigned=1)),
        keep(database, finished(4, goal=LONG)),
    ]
    (tally,) = tallies(entries(database))
    assert [(side.player.name, side.matches_won) for side in tally.sides] == [("Åsa", 2), ("Bo", 1)]
    assert (tally.matches, tally.unfinished, tally.assisted, tally.run) == (3, 1, 1, 2)
    first, second, third = (record.totals[0] - record.totals[1] for record in kept[:3])
    assert tally.leads_in_points == (first, first - second, first - second + third)


def test_spellings_of_a_name_are_one_player_but_no_person_is_a_bot(database):
    for seed, name in enumerate(["Åsa", "åsa ", "A\u030asa", "Club bot"]):
        keep(database, finished(seed, (name, "Club bot"), bot="club"))
    assert [(player.name, player.bot) for player in players(database)] == [
        ("Club bot", None),
        ("Åsa", None),
        ("Club bot", "club"),
    ]
    assert len(entries(database, Selection(find_player(database, "ÅSA")))) == 3


def test_renaming_and_merging(database):
    for seed, name in enumerate(["Bo", "Bosse", "'); DROP TABLE matches; --"]):
        keep(database, finished(seed, ("Åsa", name)))
    bo, bosse = find_player(database, "bo"), find_player(database, "bosse")
    with pytest.raises(UserError, match="Merge the two"):
        rename(database, bo, "BOSSE")
    with pytest.raises(UserError, match="played each other"):
        merge(database, bo, find_player(database, "åsa"))
    merge(database, bosse, bo)
    rename(database, bo, "Bo Ek")
    keep(database, finished(9, ("Åsa", "Bosse")))
    assert sorted(
        (tally.sides[1].player.name, tally.matches + tally.unfinished) for tally in tallies(entries(database))
    ) == [
        ("'); DROP TABLE matches; --", 1),
        ("Bo Ek", 3),
    ]


def test_the_level_offered_is_the_last_played_and_three_wins_suggest_the_next(database):
    offered = [suggested_level(database)]
    for loser in (1, 1, 1, 0):
        keep(database, finished(1, bot="club", goal=LONG, resigned=loser))
        offered.append(suggested_level(database))
    assert offered == [("beginner", None), ("club", None), ("club", None), ("club", "expert"), ("club", None)]


def test_an_old_name_that_someone_else_now_uses_does_not_make_a_player_meet_themselves(database):
    keep(database, finished(1, ("Player", "Bo")))
    rename(database, find_player(database, "Player"), "Anna")
    for names in (("Anna", "Player"), ("Player", "Anna")):
        keep(database, finished(2, names))
        assert [side.player.name for side in entries(database)[0].sides] == [n.replace("r", "r (2)") for n in names]


def test_renaming_a_player_that_another_window_has_merged_is_no_damage(database):
    for name in ("Bo", "Bosse"):
        keep(database, finished(1, ("Åsa", name)))
    merge(database, bosse := find_player(database, "Bosse"), find_player(database, "Bo"))
    with pytest.raises(UserError, match="another window has changed it"):
        rename(database, bosse, "Bob")
    assert len(entries(database)) == 2
