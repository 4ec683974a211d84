"""What the two-pack networks are told. Points are in hundreds, and everything is seen from the player to move.

The policy is told only what its player can see. The critic sees both hands, but not the order of the stock.
The order and scale of the inputs belong to the weights: a change here needs new training.
"""

import numpy as np

from ...cards import Suit
from ...games import TWO_PACK
from .batch import Batch
from .masks import BEATEN_BY, BIT, BRISQUE, BRISQUES, HIGHER, LOWER, RANK, SUIT, SUITS, TWIN, Array, faces
from .prospects import GRADES, GROUP_OF, GROUPS, NO_GROUP, PATTERN_OF, POINTS, Prospects

HUNDREDS = (POINTS / 100).astype(np.float32)
_ROOT_OF_POINTS = np.sqrt(HUNDREDS)
_ONE_OF_RANKS, _ONE_OF_SUITS = np.eye(8, dtype=np.float32), np.eye(4, dtype=np.float32)
_IS_TRUMP = SUIT == 0
_CARD = np.column_stack(
    [_ONE_OF_RANKS[RANK], _IS_TRUMP, np.where(_IS_TRUMP, RANK / 7, 0), np.where(_IS_TRUMP, BRISQUE, 0)]
).astype(np.float32)
"""For each card: its rank, whether it is a trump, how high a trump, and whether it is a trump brisque."""
_SUITS_AND_THEIR_BRISQUES = np.concatenate([SUITS, SUITS & BRISQUES])
_NEIGHBOURS = np.stack([HIGHER, TWIN, LOWER], axis=1)
_HALF, _THIRD = np.float32(1 / 2), np.float32(1 / 3)
_POSSIBLE = 1e-4
"""A smaller chance is the floor of the table of chances: the cards are gone."""


def _row(*parts: Array) -> Array:
    """A row of inputs for each deal."""
    return np.concatenate([part.reshape(len(part), -1) for part in parts], axis=1, dtype=np.float32)


def _suit_lengths(masks: Array) -> Array:
    return np.asarray(np.bitwise_count(masks[:, None] & _SUITS_AND_THEIR_BRISQUES) * _THIRD)


def _recency(tricks_ago: Array, fading: float) -> Array:
    return np.asarray(np.float32(fading) ** tricks_ago.astype(np.float32))


def _rules_and_time(batch: Batch, tricks: int) -> Array:
    """The time left after so many tricks, the turn-up, and the rules."""
    left = TWO_PACK.stock_tricks - tricks
    clock = np.array([left / 12 - 1, 0.8**left, 0.55**left, left == 0, left == 1, left == 2, left == 3], np.float32)
    return _row(
        np.broadcast_to(clock, (len(batch), len(clock))),
        _ONE_OF_RANKS[RANK[batch.stock[:, -1]]],
        batch.trump == Suit.DIAMONDS,
        batch.trump == Suit.SPADES,
        batch.seven_exchange,
        batch.several_melds,
        batch.early_bonus,
    )


def _declarations(prospects: Prospects) -> Array:
    is_ready = prospects.missing == 0
    lacks_one = (prospects.missing == 1) & (prospects.chance > _POSSIBLE)
    return _row(
        prospects.chance * _ROOT_OF_POINTS * 2,
        is_ready,
        lacks_one,
        np.sqrt(prospects.chance @ HUNDREDS),
        np.sqrt(is_ready @ HUNDREDS),
        is_ready.any(axis=1),
    )


def _led_card(batch: Batch) -> Array:
    if batch.led is None:
        return np.zeros((len(batch), _CARD.shape[1] + len(Suit) + 1), np.float32)
    was_shown = BIT[batch.led] & batch.shown != 0
    return _row(_CARD[batch.led], _ONE_OF_SUITS[SUIT[batch.led]], was_shown)


def policy_features(batch: Batch, cards: Array | None) -> tuple[Array, Array]:
    """The position, and each of the cards that may be played. No cards means that a declaration is to be chosen."""
    declaring = cards is None
    tricks = batch.tricks - 1 if declaring else batch.tricks
    hand, other = batch.hands.T
    _, played_by_other = batch.played.T
    known, hidden = other & batch.shown, other & ~batch.shown
    unseen, hidden_count = hidden | batch.face_down, np.bitwise_count(hidden).astype(np.int64)
    draws = TWO_PACK.stock_tricks - 1 - tricks
    own = Prospects.of(hand, batch.trump, batch.barred, unseen, draws)
    threat = Prospects.of(known, batch.trump, batch.barred, unseen, draws + hidden_count)
    ducked = _recency(batch.tricks - batch.ducked, 0.8)
    position = _row(
        faces(hand),
        faces(known),
        faces(unseen) * _HALF,
        faces(hand & batch.shown),
        faces(played_by_other) * _HALF,
        _suit_lengths(hand),
        _suit_lengths(known),
        _suit_lengths(unseen) * np.float32(0.4),
        _declarations(own),
        threat.chance * _ROOT_OF_POINTS * 2,
        (threat.missing == 0) @ _ROOT_OF_POINTS,
        _rules_and_time(batch, tricks),
        _led_card(batch),
        ducked,
        _recency(batch.tricks - batch.passed, 0.7),
        hidden_count / TWO_PACK.hand_size,
        np.full(len(batch), batch.led is not None),
        np.full(len(batch), declaring),
    )
    if cards is None:
        return position, np.empty((len(batch), 0, 0), np.float32)

    melds, neighbours = _part_in_melds(batch, cards, own), _NEIGHBOURS.take(cards, axis=0)
    at_stake = melds[..., ::3]
    counts = [
        melds,
        _CARD.take(cards, axis=0),
        np.bitwise_count(neighbours & hand[:, None, None]) * _HALF,
        np.bitwise_count(neighbours & known[:, None, None]),
        np.bitwise_count(neighbours & unseen[:, None, None]) * _THIRD,
    ]
    is_shown = BIT[cards] & batch.shown[:, None] != 0
    other_ducked_in_suit = np.take_along_axis(ducked[:, 1], SUIT[cards], axis=1)
    is_highest_left = HIGHER[cards] & (known | unseen)[:, None] == 0
    all_at_stake = np.sqrt(np.square(at_stake) @ np.ones(len(GRADES), np.float32))
    facts = [is_shown, other_ducked_in_suit, is_highest_left, all_at_stake, *_part_in_trick(batch, cards, known)]
    return position, np.concatenate([*counts, np.stack(facts, axis=2, dtype=np.float32)], axis=2, dtype=np.float32)


def _part_in_melds(batch: Batch, cards: Array, own: Prospects) -> Array:
    """For each card and grade of declaration: the points that go with the card, and how near or ready it is."""
    at_stake = np.maximum(-own.change(-1), 0) * HUNDREDS[PATTERN_OF]
    nearness = np.where(own.chance > _POSSIBLE, 1 / (1 + own.missing), 0)[:, PATTERN_OF]
    is_needed = (own.missing == 0)[:, PATTERN_OF] & (own.lacking == 0)
    by_group = np.zeros((len(batch), NO_GROUP + 1, 3), np.float32)
    by_group[:, :NO_GROUP] = np.stack([np.sqrt(at_stake) * 2, nearness, is_needed], axis=2)

    group = GROUP_OF.reshape(-1, len(GRADES)).take(batch.trump[:, None] * len(BIT) + cards, axis=0)
    group[BIT[cards][:, :, None] & batch.barred[:, None, :] != 0] = NO_GROUP
    first_group = np.arange(len(batch))[:, None, None] * (NO_GROUP + 1)
    return np.asarray(
        by_group.reshape(-1, 3).take(first_group + group, axis=0).reshape(len(batch), TWO_PACK.hand_size, -1)
    )


def _part_in_trick(batch: Batch, cards: Array, known: Array) -> list[Array]:
    """For a lead: whether a known card beats it. For a reply: whether it wins, the brisques won, and if it follows."""
    nothing = np.zeros(cards.shape, np.float32)
    if batch.led is None:
        return [BEATEN_BY[cards] & known[:, None] != 0, nothing, nothing, nothing]
    led = batch.led[:, None]
    wins, brisques = BEATEN_BY[led] & BIT[cards] != 0, BRISQUE[cards] + BRISQUE[led]
    return [nothing, wins, np.where(wins, brisques, -brisques), SUIT[cards] == SUIT[led]]


def critic_prospects(batch: Batch, drawn: bool) -> list[Prospects]:
    """Those of the player to move, and the other's. `drawn` says whether the last trick's cards have been drawn."""
    draws = TWO_PACK.stock_tricks - batch.tricks
    if drawn:
        draws = max(0, draws - 1)
    return [Prospects.of(hand, batch.trump, batch.barred, batch.face_down, draws) for hand in batch.hands.T]


def critic_features(batch: Batch, drawn: bool, prospects: list[Prospects]) -> tuple[Array, Array]:
    """The position between two tricks, and the terms that the critic weighs: a constant, and each likely meld."""
    hand, other = batch.hands.T
    own, others = prospects
    position = _row(
        faces(hand),
        faces(other),
        faces(batch.face_down) * _HALF,
        faces(hand & batch.shown),
        faces(other & batch.shown),
        _suit_lengths(hand),
        _suit_lengths(other),
        _suit_lengths(batch.face_down) * np.float32(0.4),
        _declarations(own),
        _declarations(others),
        _rules_and_time(batch, batch.tricks),
        np.full(len(batch), drawn),
    )
    return position, _row(np.ones(len(batch)), own.chance * HUNDREDS, -others.chance * HUNDREDS)


def luck_features(batch: Batch, prospects: list[Prospects]) -> Array:
    """How the coming draw differs from the average one.

    Every column has a mean of exactly nought, so any weighing of them can be taken off a return without bias.
    """
    drawn, groups = BIT[batch.next_cards()], GROUPS[batch.trump]
    share = np.float32(1) / np.bitwise_count(batch.face_down)[:, None]
    by_face = faces(drawn) - (faces(batch.face_down) * share)[:, None]
    expected = np.bitwise_count(batch.face_down[:, None] & groups) * share
    by_group = (drawn[:, :, None] & groups[:, None] != 0) - expected[:, None]
    parts = [by_face * np.float32(0.3)]
    for player in prospects:
        gain = player.change(1) * HUNDREDS[PATTERN_OF]
        parts.append(by_group * gain[:, None])
    features = np.concatenate(parts, axis=2, dtype=np.float32).reshape(len(batch), -1)
    # The last draw holds no luck: it is the one card left face down, and the turn-up.
    return features if batch.tricks < TWO_PACK.stock_tricks else np.zeros_like(features)
