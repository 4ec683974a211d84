import msgspec
import pytest

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_rules.rules import PRESETS
from bezique_tui.errors import UserError
from bezique_tui.i18n import Translator
from bezique_tui.launch import NewPad, Terms
from bezique_tui.presenter.forms.new_match import BotForm, TableForm
from bezique_tui.presenter.forms.new_pad import PadForm
from bezique_tui.presenter.forms.shown import FormShown
from tests.matches import finished, keep
from tests.pads import keep_pad, new_pad

EN, SV = Translator(), Translator("sv")


def keys(form):
    return [row.key for row in form.shown(EN).rows]


def test_the_house_rules_are_behind_one_row():
    form = BotForm("beginner")
    assert keys(form) == ["game", "level", "goal", "rules", "house_rules"]
    form.choose("house_rules", "open")
    form.choose("bonus_trick", "24")
    assert [row.text for row in form.shown(EN).rows if row.nested] == ["no", "no", "no", "no", "24"]
    form.choose("house_rules", "closed")
    assert (form.shown(EN).row("rules").text, form.terms.rules) == ("house rules", Rules(bonus_trick=24))


def test_rules_that_have_no_name_start_in_sight():
    assert "several_melds" in keys(TableForm(Terms(Rules(several_melds=True))))
    assert "several_melds" not in keys(TableForm(Terms(PRESETS["english"])))


def test_each_game_keeps_its_choices_and_a_choice_that_is_not_on_offer_is_ignored():
    form = TableForm()
    for key, value in [("rules", "classic"), ("goal", "deals-4"), ("game", "rubicon"), ("aids", "yes")]:
        form.choose(key, value)
    for key, value in [("rules", "english"), ("goal", "deals-4"), ("game", "whist"), ("level", "club")]:
        form.choose(key, value)
    assert (form.terms, form.aids) == (Terms(PRESETS["rubicon"], Goal(deals=1)), True)
    form.choose("game", "two-pack")
    assert form.terms == Terms(PRESETS["classic"], Goal(deals=4))


def test_the_next_level_is_suggested_only_for_the_match_that_earned_it():
    form = BotForm("casual", suggested="club")
    assert form.shown(EN).advice.endswith("Club.")
    form.choose("level", "master")
    assert (form.level, form.shown(EN).advice) == ("master", "")


@pytest.mark.parametrize("game", ["rubicon", "six-pack"])
def test_master_is_offered_only_with_two_packs(game):
    form = BotForm("master")
    form.choose("game", game)
    offered = [option.value for option in form.shown(EN).row("level").options]
    assert (form.level, offered) == ("expert", ["beginner", "casual", "club", "expert"])
    form.choose("game", "two-pack")
    assert form.level == "master"


def test_a_form_can_be_sent_to_a_page_and_its_values_are_the_same_in_every_language():
    form = PadForm(("Åsa", ""), ["Åsa", "Bo"], NewPad(Terms(goal=Goal(target=750))))
    english, swedish = (msgspec.json.decode(msgspec.json.encode(form.shown(tr)), type=FormShown) for tr in (EN, SV))
    assert [row.value for row in english.rows] == [row.value for row in swedish.rows]
    assert (english.row("goal").text, swedish.row("rules").text) == ("first to 750", "svenska regler")


def test_a_pads_form_offers_known_people_and_needs_two_different_ones(database):
    keep(database, finished(1, bot="club"))
    form = PadForm.like_the_last(database, "Åsa", NewPad())
    assert (form.shown(EN).missing, form.shown(EN).row("second").options, form.new_pad) == ("second", (), None)
    with pytest.raises(UserError, match="olika namn"):
        form.enter(SV, "second", "åsa")
    with pytest.raises(UserError, match="empty"):
        form.enter(EN, "second", " \x1b")
    form.enter(EN, "second", "Cia")
    form.choose("dealer", "second")
    form.enter(EN, "date", "1998-12-24")
    assert form.new_pad == NewPad(Terms(), ("Åsa", "Cia"), "1998-12-24T12:00:00+00:00", dealer=1)


def test_a_pads_form_starts_as_the_last_and_choosing_the_other_player_changes_places(database):
    keep_pad(database, new_pad("rubicon", players=("Åsa", "Cia")))
    form = PadForm.like_the_last(database, "Bo", NewPad())
    assert [option.text for option in form.shown(EN).row("first").options] == ["Bo", "Åsa", "Cia"]
    form.choose("first", "Cia")
    assert form.new_pad == NewPad(Terms(PRESETS["rubicon"], Goal(deals=1)), ("Cia", "Åsa"))
