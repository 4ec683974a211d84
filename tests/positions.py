"""Positions and whole deals for tests, stated in the game's notation."""

import json
from pathlib import Path
from random import Random

from bezique_rules import Card, Deal, Declare, Rules, Suit, parse_move
from bezique_rules.games import TWO_PACK
from bezique_rules.melds import MeldState
from bezique_rules.transcript import Transcript

EVERY_CASE = sorted((Path(__file__).parent / "cases").glob("*.json"))
CASES = [path for path in EVERY_CASE if path.stem not in ("english", "rubicon", "six-pack")]
"""Those in record format 1."""
EVERY_RULE = Rules(seven_exchange=True, turned_seven_scores=True, several_melds=True, bonus_trick=24)


def case(name):
    return json.loads((CASES[0].parent / f"{name}.json").read_text(encoding="utf-8"))


def cards(text):
    return [Card.parse(word) for word in text.split()]


def position(hand, *, other="", declared="", turn_up="9Ha", led=None, declaring=True, stock=20, **rules):
    """Seat 0 to move while the stock lasts; by default it has just won a trick. Hands are filled with small cards."""
    led, turn_up = led and Card.parse(led), Card.parse(turn_up)
    declaring = declaring and not led
    melds = [MeldState(TWO_PACK, turn_up.suit).meld_of(cards(text)) for text in declared.split(",") if text]
    taken = {*cards(hand), *cards(other), turn_up, led, *(card for meld in melds for card in meld.cards)}
    spare = sorted(set(TWO_PACK.cards) - taken, key=lambda card: (card.suit is turn_up.suit, card.rank, card))
    hands = [cards(hand), cards(other)]
    for held, size in zip(hands, (8 - declaring, 8 - (declaring or bool(led))), strict=True):
        while len(held) < size:
            held.append(spare.pop(0))
    pile = [*spare[: stock - 1], turn_up]
    return Deal.at(hands, pile, turn_up.suit, rules=Rules(**rules), led=led, declaring=declaring, melds=(melds, ()))


def endgame(hand, other, *, led=None, trump=Suit.HEARTS, **rules):
    return Deal.at([cards(hand), cards(other)], [], trump, led=led and Card.parse(led), rules=Rules(**rules))


def rubicon(hand, trump, *, declared="", stock="", declaring=False, scores=(0, 0)):
    rules, other = Rules.preset("rubicon"), cards("7Ca 7Cb 7Cc 7Cd 8Ca 8Cb 8Cc 8Cd 9Ca")
    melds = [MeldState(rules.spec, trump).meld_of(cards(declared))] if declared else [], []
    hands, pile = (cards(hand), other[declaring:]), cards(f"{stock} 7Ha 7Hb 7Hc 7Hd 8Ha 8Hb")
    return Deal.at(hands, pile, trump, rules=rules, melds=melds, declaring=declaring, scores=scores)


def make(deal, *moves):
    for move in moves:
        deal.apply(parse_move(move))
    return deal


def declarations(deal):
    return sorted(str(move).removeprefix("declare ") for move in deal.legal_moves() if isinstance(move, Declare))


def random_transcript(seed, rules=None, dealer=1):
    rng = Random(seed)
    rules = rules or Rules()
    pack, moves = rules.spec.shuffled(rng), []
    deal = Deal(pack, rules, dealer)
    while deal.turn is not None:
        moves.append(rng.choice(deal.legal_moves()))
        deal.apply(moves[-1])
    return Transcript(dealer, pack, tuple(moves))


def stacked(rules, first, second, stock=""):
    """A pack that deals these cards to the non-dealer and the dealer, and has these on top of the stock."""
    given = [cards(first), cards(second)]
    taken = {*given[0], *given[1], *cards(stock)}
    spare = sorted(set(rules.spec.cards) - taken, key=lambda card: (-card.rank, card))
    hands = [given[to_dealer].pop(0) if given[to_dealer] else spare.pop() for to_dealer in rules.spec.to_dealer]
    return [*hands, *cards(stock), *spare]
