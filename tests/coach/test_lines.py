from bezique_rules import parse_move
from bezique_tui.coach.lines import BEST, played_out
from bezique_tui.i18n import Translator
from tests.positions import endgame


def test_every_step_of_a_line_says_who_takes_the_last_trick():
    moves = [parse_move(f"play {card}") for card in ("KSa", "9Sa", "7Ca", "8Ca")]
    first, last = played_out(Translator(), BEST, endgame("KSa 7Ca", "9Sa 8Ca"), moves, ("Anna", "Bo"))
    assert first.tally.endswith("Bo will take the last trick.")
    assert last.tally.endswith("Bo gets 10 for the last trick.")


def test_the_player_at_the_table_is_spoken_to_as_you():
    moves = [parse_move(f"play {card}") for card in ("KSa", "9Sa", "7Ca", "8Ca")]
    first, last = played_out(Translator(), BEST, endgame("KSa 7Ca", "9Sa 8Ca"), moves, ("Anna", "Bo"), me=1)
    assert first.tally == "Aces and tens in this line: Anna 0 · You 0. You will take the last trick."
    assert ": Anna takes" in first.heading
    assert ": you take" in last.heading
    assert last.tally.endswith("You get 10 for the last trick.")
