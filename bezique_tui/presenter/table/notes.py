"""Short notes that explain a rule when it first affects the player."""

from __future__ import annotations

from collections.abc import Iterator

from bezique_rules import View
from bezique_rules.events import Declared, Exchanged, Played, TrickWon
from bezique_rules.melds import Kind
from bezique_rules.sheet import added

from ...i18n import Translator
from ...i18n.game import cards_text, kind_name, open_kind_text, suit_name
from ...table.updates import Update
from .layout import AGAIN
from .shown import Paragraph


def notes_of(tr: Translator, update: Update, other: str) -> list[Paragraph]:
    """What is news comes first, and what holds for long is faint."""
    view = update.view
    if view.turn is None or update.record.over:
        return []
    standing = list(_race(tr, update, other))
    if not view.endgame:
        standing += [*_scoring_again(tr, view), *_carte_blanche(tr, view, other), *_no_trump(tr, view)]
    return [*(Paragraph(note, "strong") for note in _news(tr, view)), *(Paragraph(note, "faint") for note in standing)]


def _news(tr: Translator, view: View) -> Iterator[str]:
    last = view.spec.stock_tricks
    if view.tricks == last - 1 and not view.declaring:
        yield tr("Last chance: whoever wins this trick makes the deal's last declaration.")
    elif view.endgame and view.tricks <= last + 1 and view.trump is None:
        yield tr("The endgame, with no trump: no more declarations. Follow suit and beat the card if you can.")
    elif view.endgame and view.tricks <= last + 1:
        yield tr("The endgame: no more declarations. Follow suit and beat the card if you can; if void, trump.")
    must_wait = _just_declared(view) and not view.rules.several_melds and view.tricks < last
    if must_wait and (ready := view.meld_state.declarable(view.hand)):
        meld = kind_name(tr, ready[0].kind).lower()
        yield tr("One declaration a trick: {meld} must wait until you win another.", meld=meld)


def _just_declared(view: View) -> bool:
    latest = (event for event in reversed(view.history) if isinstance(event, Declared | Exchanged | Played | TrickWon))
    event = next(latest, None)
    return isinstance(event, Declared | Exchanged) and event.seat == view.seat


def _race(tr: Translator, update: Update, other: str) -> Iterator[str]:
    view, target = update.view, update.record.goal.target
    totals = added([update.record.totals, view.scores])
    if target and max(totals) >= target and not view.spec.stakes:
        told = tr("You have reached {target}") if totals[view.seat] >= target else tr("{name} has reached {target}")
        yield told.format(name=other, target=target) + tr(", but the deal is played out, and the higher total wins.")


def _scoring_again(tr: Translator, view: View) -> Iterator[str]:
    if kinds := sorted(
        view.open_kinds[view.seat], key=lambda each: (-view.spec.points[each.kind], each.suit or 0, each.kind.value)
    ):
        melds = ", ".join(open_kind_text(tr, each) for each in kinds)
        yield f"{AGAIN} " + tr("Can score again, once complete: {melds}.", melds=melds)


def _carte_blanche(tr: Translator, view: View, other: str) -> Iterator[str]:
    if view.carte_blanche[view.seat]:
        told = tr("Carte blanche: each card that you draw scores {points}, until a king, queen or jack comes.")
    elif view.carte_blanche[1 - view.seat]:
        told = tr("Carte blanche: each card that {name} draws scores {points}, until a king, queen or jack comes.")
    else:
        return
    yield told.format(name=other, points=view.spec.points[Kind.CARTE_BLANCHE])


def _no_trump(tr: Translator, view: View) -> Iterator[str]:
    if view.trump is not None:
        return
    ready = view.meld_state.declarable(view.hand)
    # The least declaration of each suit comes last, and stands for it.
    making = {suit: meld for meld in ready if (suit := view.trump_made_by(meld)) is not None}
    ways = [
        tr("{cards} would make {suit} trump", cards=cards_text(tr, meld.cards), suit=suit_name(tr, suit))
        for suit, meld in making.items()
    ]
    if ways:
        yield tr("No trump yet. Win a trick, and {ways}.", ways=", ".join(ways))
    else:
        yield tr("No trump yet: the first marriage or sequence to be declared makes it.")
