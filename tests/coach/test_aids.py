from itertools import combinations

import pytest

from bezique_rules import Deal, Rules, Suit
from bezique_rules.events import Declared
from bezique_rules.formats.record import read_record
from bezique_rules.melds import Kind
from bezique_tui.coach.aids import AidRow, aid_rows, unseen_lines
from bezique_tui.coach.prospects import prospects
from bezique_tui.i18n import Translator
from tests.matches import encoded
from tests.positions import EVERY_CASE, cards, case, endgame, position, random_transcript

tr = Translator()


@pytest.mark.parametrize("path", EVERY_CASE, ids=lambda path: path.stem)
def test_every_declaration_that_is_made_was_possible_all_along(path):
    record = read_record(encoded(case(path.stem)))
    spec = record.rules.spec
    positions = list(record.transcripts[0].positions(record.rules))
    for deal in positions[:: 2 * spec.packs]:
        for seat in (0, 1):
            view, later = deal.view(seat), positions[-1].events[len(deal.events) :]
            melds = [event.meld for event in later if isinstance(event, Declared) and event.seat == seat]
            # What scores again depends on cards yet to be played, and a suit's kinds on the trump.
            fresh = {meld.kind for meld in melds if not meld.repeat} if view.trump is not None else set()
            assert fresh <= {each.kind for each in prospects(view)}


def test_a_chance_is_the_share_of_all_the_draws_that_bring_what_is_lacking():
    checked = 0
    for seed in range(4):
        deal = next(deal for deal in random_transcript(seed).positions(Rules()) if deal.view(0).tricks == 20)
        view = deal.view(deal.turn)
        draws = list(combinations(view.unseen, 4))
        for prospect in prospects(view):
            cards = {*prospect.held, *prospect.lacking}
            (pattern,) = (
                each
                for each in view.meld_state.patterns
                if each.kind is prospect.kind and all(group & cards for group, _ in each.groups)
            )
            fit = {card for card in view.hand if view.meld_state.may_serve(card, pattern.kind)}
            got = sum(all(len(group & {*fit, *drawn}) >= n for group, n in pattern.groups) for drawn in draws)
            assert prospect.chance == pytest.approx(got / len(draws))
            checked += 0 < got < len(draws)
    assert checked > 5


def test_the_table_has_the_best_prospects_first_and_no_hopeless_ones():
    view = position("AHa THa KHa QHa QSa", other="JDa JDb KSa", stock=48, declaring=False).view(0)
    rows = aid_rows(tr, view)
    assert rows[0] == AidRow("Trump sequence", "250", "J♥", "67%")
    assert AidRow("Royal marriage", "40", "–", "ready") in rows
    assert ("Four queens", "2 queens") in [(row.name, row.lacking) for row in rows]
    assert not {"Four jacks", "Four aces", "Double bezique"} & {row.name for row in rows}


def test_the_turn_up_comes_too_late_unless_a_seven_can_fetch_it():
    def sequence(hand, **rules):
        view = position(hand, other="JHb", turn_up="JHa", stock=4, declaring=False, **rules).view(0)
        return next((each.chance for each in prospects(view) if each.kind is Kind.SEQUENCE), 0)

    assert sequence("AHa THa KHa QHa 7Ha") == pytest.approx(1 / 11)
    assert sequence("AHa THa KHa QHa 7Ha", seven_exchange=True) == 1


def test_unseen_cards_are_listed_by_suit_and_counted_where_there_are_many():
    assert unseen_lines(tr, endgame("7Ca 8Ca", "ASa 9Ha").view(0)) == ["♥  9", "♠  A", "♦  ", "♣  "]
    rules = Rules.preset("six-pack")
    lines = unseen_lines(tr, next(random_transcript(1, rules).positions(rules)).view(0))
    assert all("×" in line and len(line) < 40 for line in lines)


def test_a_fourth_trump_king_is_no_way_to_plain_four_kings():
    def chances(*kings):
        hand, other = cards("KHa KHb KHc"), cards("7Ca 7Cb 7Cc")
        stock = cards(" ".join([*kings, "8Ca", "8Cb", "8Cc", "8Cd"]))
        small = [card for card in Rules.preset("six-pack").spec.cards if card.rank.name == "NINE"]
        deal = Deal.at((hand + small[:9], other + small[9:18]), stock, Suit.HEARTS, rules=Rules.preset("six-pack"))
        return {each.kind: each.chance for each in prospects(deal.view(0))}

    only_trumps, one_plain = chances("KHd", "KHe"), chances("KHd", "KSa")
    assert list(only_trumps) == [Kind.FOUR_TRUMP_KINGS]
    assert one_plain[Kind.FOUR_KINGS] == one_plain[Kind.FOUR_TRUMP_KINGS]
