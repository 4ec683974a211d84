"""A player is a person: a name that is in use, and a change of name, are asked about."""

import pytest

from bezique_tui.store.matches.rows import load_match
from bezique_tui.store.players import find_player, players, rename
from tests.matches import finished, keep
from tests.web.tables import ONE_LOOP, leading, shows, tap

pytestmark = ONE_LOOP
IN_USE = "There is already a player called O'Neil here. Is that you?"


def names(database):
    return [player.name for player in players(database)]


def answers(question):
    return [reply["answer"] for reply in question["answers"]]


async def in_settings(either, name):
    page = await either.page("Åsa", "settings")
    await page.choose("rename", name=name)
    return page, (await page.shown(lambda shown: shown["question"]))["question"]


@pytest.mark.parametrize("typed", ["O'Neil", "o’neil "])
async def test_the_form_asks_whether_a_name_in_use_is_ones_own(either, typed):
    keep(either.database, finished(1, ("O'Neil", "Dag")))
    await either.empty()
    page = await either.stranger("new")
    question = (await page.enter(name=typed, answer=""))["question"]
    assert (question["text"], answers(question)) == (IN_USE, ["same", "other"])
    form = await page.enter(name=typed, answer="other")
    assert (form["question"], form["asks_name"], "is taken. Type another" in form["refusal"]) == (None, True, True)
    assert (await page.enter(name=typed, answer="same"))["name"] == "O'Neil"


async def test_a_name_that_only_a_phone_has_is_in_use_too(household):
    await household.page("first", name="O'Neil")
    assert (await (await household.stranger("second")).enter(name="O’Neil", answer=""))["question"]["text"] == IN_USE


async def test_two_phones_of_one_player_cannot_play_each_other(household):
    first, second = await household.page("first", "open-table", name="Åsa"), await household.page("second", name="åsa")
    await first.choose("start")
    await second.choose("join", match=(await first.next("moved"))["place"].removeprefix("waiting/"))
    assert await second.told() == "That table is taken, or has been closed."


@pytest.mark.parametrize("typed", ["BO", "Bosse"])
async def test_a_guest_cannot_have_a_name_that_is_or_was_the_hosts(tables, database, typed):
    keep(database, finished(1, ("Bosse", "Dag")))
    rename(database, find_player(database, "Bosse"), "Bo")
    page = await tables.connection(await tables.new("Bo"))
    assert "is taken" in (await page.enter(name=typed, answer="same"))["refusal"]


@pytest.mark.parametrize(("answer", "after"), [("spelling", ["Åse", "Bo"]), ("other", ["Åsa", "Åse", "Bo"])])
async def test_a_hosts_form_asks_a_known_guest_about_another_name(tables, database, answer, after):
    await (await tables.at(leading)).leave()
    host = await tables.new("Bo")
    page = await tables.connection(host, "Åsa")
    question = (await page.enter(name="Åse", answer=""))["question"]
    assert question["text"] == "You have played here as Åsa. Is Åse the same person?"
    await page.enter(name="Åse", answer=answer)
    await page.next("table")
    assert (sorted(names(database)), host.table.record.players) == (sorted(after), ("Bo", "Åse"))


@pytest.mark.parametrize(("answer", "played_by"), [("spelling", "Åse"), ("other", "Åsa")])
async def test_settings_ask_whether_it_is_a_new_spelling_or_another_person(either, answer, played_by):
    match, bo = await either.match_at(leading), await either.other()
    page, question = await in_settings(either, "Åse")
    assert answers(question) == ["spelling", "other"]
    await page.choose("rename", name="Åse", answer=answer)
    assert await page.told() == "You now play as Åse."
    assert load_match(either.database, match.id).players == bo.table.record.players == ("Bo", played_by)
    await either.restart()
    assert (await (await either.stranger("Åsa")).enter(name="", code=""))["name"] == "Åse"


@pytest.mark.parametrize(("answer", "played_by"), [("spelling", "O'Neil"), ("other", "Åsa")])
async def test_settings_ask_about_a_name_in_use_and_then_whose_the_phones_matches_are(either, answer, played_by):
    keep(either.database, finished(1, ("O'Neil", "Dag")))
    match = await either.match_at(leading)
    page, question = await in_settings(either, "O’Neil")
    assert question["text"] == IN_USE
    await page.choose("rename", name="O’Neil", answer="other")
    assert "is taken" in await page.told()
    await page.choose("rename", name="O’Neil", answer="same")
    assert answers((await page.shown(lambda shown: shown["question"]))["question"]) == ["spelling", "other"]
    await page.choose("rename", name="O’Neil", answer=answer)
    assert await page.told() == "You now play as O'Neil."
    assert load_match(either.database, match.id).players == ("Bo", played_by)


async def test_a_lent_phone_is_its_owners_again_at_the_owners_table(either):
    match = await either.match_at(leading)
    page, _question = await in_settings(either, "Lisa")
    await page.choose("rename", name="Lisa", answer="other")
    assert await page.told() == "You now play as Lisa."
    await page.go("")
    assert [way["title"] for way in (await page.shown())["go_on"]] == ["As Åsa, against Bo"]
    await page.go(f"table/{match.id}")
    assert await page.told() == "You now play as Åsa."
    await either.restart()
    assert (await (await either.stranger("Åsa")).enter(name="", code=""))["name"] == "Åsa"


async def test_a_player_who_has_played_elsewhere_is_not_joined_to_another_from_a_phone(either):
    for name in ("O'Neil", "Åsa"):
        keep(either.database, finished(1, (name, "Dag")))
    await either.match_at(leading)
    page = await either.page("Åsa", "settings")
    await page.choose("rename", name="O'Neil", answer="same")
    assert await page.told() == "You now play as O'Neil."
    assert sorted(names(either.database)) == ["Bo", "Dag", "O'Neil", "Åsa"]


async def test_a_guest_cannot_rename_a_player_who_has_played_elsewhere(tables, database):
    keep(database, finished(1, ("Åsa", "Dag")))
    page = await tables.seated(await tables.at(leading), "Åsa", place="settings")
    for name in ("ÅSA", "Åse"):
        await page.choose("rename", name=name, answer="spelling")
        await page.told()
    assert sorted(names(database)) == ["Bo", "Dag", "Åsa"]


async def test_by_taps_a_namesake_takes_another_name_and_mends_it_and_my_matches_stay(household, phones):
    household.keep(finished(1, ("Åsa", "Bo")))
    page = await phones.new()
    await page.goto(household.link)
    await page.fill("input[name=name]", "åsa")
    await tap(page, "sit", "name-other")
    await shows(page, "#refusal", "The name åsa is taken")
    await page.fill("input[name=name]", "Bo")
    await tap(page, "sit", "name-same", "settings")
    await page.fill("input[name=own-name]", "Bosse")
    await tap(page, "rename", "name-spelling")
    await shows(page, "#told", "You now play as Bosse.")
    await tap(page, "back", "matches")
    await shows(page, "[data-screen=matches]", "Åsa")
    assert sorted(names(household.database)) == ["Bosse", "Åsa"]
