import pytest
from click.testing import CliRunner

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_tui.cli.commands import bezique
from bezique_tui.cli.options import terms_from


def run(*arguments):
    return CliRunner().invoke(bezique, [*arguments, "--lang", "en"])


def test_the_rules_of_each_game_are_printed():
    assert "Quadruple bezique 4500" in run("rules", "--rules", "Rubicon").output
    assert "Played seven scores (in force)" in run("rules", "--played-seven-scores").output
    assert "Played seven scores (in force)" not in run("rules", "--rules", "english", "--no-played-seven-scores").output


@pytest.mark.parametrize("command", [["solo"], ["arena", "beginner", "casual"], ["rules"]])
@pytest.mark.parametrize("flag", [["--played-seven-scores"], ["--bonus-trick", "32"]])
def test_a_house_rule_in_another_game_is_wrong_usage(command, flag):
    result = run(*command, "--rules", "six-pack", *flag)
    assert result.exit_code == 2
    assert f"{flag[0]} is a house rule of the two-pack game" in result.output


def test_the_default_goal_and_the_highest_target_are_the_games_own():
    assert terms_from(None, None, preset="english").goal == Goal(target=1000)
    assert terms_from(None, None, preset="rubicon", several_melds=False).goal == Goal(deals=1)
    assert terms_from(None, 100_000, preset="six-pack").rules == Rules(game="six-pack")
    result = run("solo", "--target", "20001")
    assert (result.exit_code, "at most 20000" in result.output) == (2, True)
