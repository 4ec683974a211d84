"""The words of the page's own buttons and labels, in every language, from the program's catalogue."""

from __future__ import annotations

import msgspec

from bezique_rules import Card, Rank, Suit

from ..i18n import LANGUAGES, N_, Translator
from ..i18n.game import rank_text, suit_name
from ..presenter.key import Key
from ..presenter.table.layout import face_of

TEXTS = {
    # Coming in.
    "your_name": N_("Your name"),
    "code": N_("Join code"),
    "retry": N_("Try again"),
    # The link.
    "move_waits": N_("You have made your move. Waiting for the connection…"),
    "not_sent": N_("not sent yet"),
    "house_offline": N_("No connection to the computer. Nothing is lost. Trying again…"),
    "house_unsent": N_("No connection to the computer. What you did is waiting, and is sent when it is back."),
    "cannot_wait": N_("No connection, so that was not done. Do it again when the connection is back."),
    "refused": N_("The connection was refused, with HTTP status {status}. {cause}"),
    "house_stopped": N_(
        "Bezique has been stopped on the computer. Nothing is lost: this page comes back when it is started."
    ),
    # On a phone alone.
    "downloading": N_("Fetching the game, so that it works with no network: {percent} %"),
    "download_failed": N_("The game could not be fetched whole. Check the network, and that the phone has room."),
    "starting": N_("Starting…"),
    "working": N_("Working…"),
    "cannot_start": N_("Bezique could not start. The browser may be too old, or short of memory. {cause}"),
    "crashed": N_("Something went wrong. Every move is saved. {cause}"),
    "other_tab": N_("Bezique is open in another tab or window. It can be played in only one at a time."),
    "close_other_tab": N_("Another tab or window still has Bezique open. Close it to go on here."),
    "play_here": N_("Play here"),
    "no_storage": N_(
        "Nothing is saved here: your matches are lost when this page is closed or loaded again. "
        "Open it by https, outside private mode, and let the browser store its data."
    ),
    "storage_may_go": N_(
        "This browser may delete your matches if it runs short of room, or you stay away for long. "
        "Add Bezique to the home screen, and save a backup now and then."
    ),
    "unusable": N_(
        "What is saved here is damaged, or is from a newer release. It has been left untouched. "
        "Save its files, start anew, and then restore a backup."
    ),
    "save_files": N_("Save its files"),
    "start_anew": N_("Start anew"),
    "erase_warning": N_("Starting anew deletes every match in this browser. That cannot be undone."),
    "keep_it": N_("Keep it"),
    "erase": N_("Delete"),
    "unreadable_file": N_("That file could not be read."),
    # The table.
    "your_turn": N_("Your turn"),
    "you_deal": N_("you deal"),
    "other_deals": N_("{name} deals"),
    "other_cards": N_("The other player's cards"),
    "own_cards": N_("Your cards"),
    "middle": N_("The stock and the trick"),
    "prompt": N_("What happens now"),
    "trump": N_("trump"),
    "no_trump": N_("no trump"),
    "turn_up": N_("The turn-up: {card}"),
    "stock": N_("stock"),
    "stock_holds": N_("Cards in the stock: {count}"),
    "face_down": N_("Cards face down: {count}"),
    "last_trick": N_("last trick"),
    "scores_again": N_("can score again"),
    "tap_again": N_("Tap again to play the {card}."),
    "doubt": N_("Warning: {doubt}"),
    "tap_anyway": N_("Tap it again to go ahead anyway."),
    "undo": N_("Undo"),
    "take-back": N_("Ask for a take-back"),
    "allow": N_("Allow"),
    "agree": N_("Agree"),
    "decline": N_("Decline"),
    "withdraw": N_("Never mind"),
    "continue": N_("Go on"),
    "other_ways": N_("With other cards…"),
    "back": N_("Back"),
    "hint": N_("Hint"),
    # The menu and its panels.
    "menu": N_("Menu"),
    "close": N_("Close"),
    "sheet": N_("Score sheet"),
    "in_play": N_("This deal"),
    "tally": N_("Tally"),
    "log": N_("Log"),
    "chat": N_("Chat"),
    "say": N_("Say to the other player:"),
    "send": N_("Send"),
    "rules": N_("Rules"),
    "aids": N_("Aids"),
    "possible": N_("Possible declarations"),
    "unseen": N_("Unseen cards"),
    "leave": N_("Leave"),
    "leave_table": N_("Leave the table"),
    "resign": N_("Resign"),
    "resign_warning": N_("Resigning ends the match, and counts as a loss."),
    "call-off": N_("Call off"),
    "call_off_warning": N_("One of you has not made a move yet, so the match can be called off. It counts for nobody."),
    "called_off": N_("The match is called off"),
    "keep_playing": N_("Keep playing"),
    "rematch": N_("Rematch"),
    "see_summary": N_("The deal is over. Show the score"),
    "see_result": N_("The match is over. Show the result"),
    "review": N_("Review"),
    "review_deal": N_("Review this deal"),
    # Preferences.
    "language": N_("Language"),
    "theme": N_("Theme"),
    "automatic": N_("automatic"),
    "dark": N_("dark"),
    "light": N_("light"),
    "pack": N_("Suits"),
    "two_colours": N_("two colours"),
    "four_colours": N_("four colours"),
    "sort": N_("Sort the hand"),
    "by_suit": N_("by suit"),
    "by_rank": N_("by rank"),
    "sound": N_("Sound and vibration at your turn"),
    "quick_play": N_("Quick play"),
    "quick_play_text": N_("One tap plays a card, and a card with no alternative plays itself."),
    "warning": N_("Warn of mistakes"),
    "warning_text": N_("Against the bot: ask before a costly move stands. Marks the match as assisted."),
    "on": N_("on"),
    "off": N_("off"),
    "speed": N_("Pace"),
    "slow": N_("slow"),
    "normal": N_("normal"),
    "fast": N_("fast"),
    "instant": N_("instant"),
}


class Words(msgspec.Struct, frozen=True):
    name: Key
    """The language's own."""
    texts: dict[str, Key]
    cards: dict[str, Key]
    """How a card inside a sentence is read aloud, by its rank and suit: `Q spades`, or `spades` for the sign alone."""
    ranks: dict[str, Key]
    """As this language's pack prints them, by the English."""


def catalogue() -> dict[str, Words]:
    return {language: _words(Translator(language), name) for language, name in LANGUAGES.items()}


def _words(tr: Translator, name: str) -> Words:
    suits = {suit.name.lower(): suit_name(tr, suit) for suit in Suit}
    ranks = {rank: rank_text(Translator(), rank) for rank in Rank}
    cards = [Card(rank, suit) for suit in Suit for rank in Rank]
    return Words(
        name=name,
        texts={key: tr(text) for key, text in TEXTS.items()} | suits,
        cards={f"{ranks[card.rank]} {card.suit.name.lower()}": face_of(tr, card).name for card in cards} | suits,
        ranks={english: rank_text(tr, rank) for rank, english in ranks.items()},
    )
