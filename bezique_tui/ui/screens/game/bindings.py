"""The keys at the table."""

from ....i18n import N_
from ...keys import PICK_KEYS, bind
from ..chat import CHAT_KEY

_CHOOSE = N_("Choose a card or a declaration. With a hint open, that shows its reason.")
_PICK = N_("Choose the card or declaration that has this key; so does a click. The same again plays it.")
_MARK = N_("While choosing the cards of a declaration: mark a card or unmark it. So do its key and a click.")
_ENTER = N_("Play what is chosen; with nothing chosen, only choose the first. In a pause, go on.")
_CLOSE = N_("Close the hint or the warning.")
_TAKE_BACK = N_("Against a person: ask to take back your last choice, or answer when they ask.")
_LOG = N_("Scroll the log beside the table.")

TABLE_KEYS = [
    bind("left", "step(-1)", help=_CHOOSE),
    bind("right,tab", "step(1)", N_("choose"), _CHOOSE, shown="←→"),
    bind("up", "step_row(-1)", help=_CHOOSE),
    bind("down", "step_row(1)", help=_CHOOSE),
    *(bind(key, f"pick({place})", help=_PICK) for place, key in enumerate(PICK_KEYS)),
    bind("space", "mark", N_("mark"), _MARK),
    bind("enter,space", "select", N_("select"), _ENTER),
    bind("enter,space", "play", N_("play"), _ENTER),
    bind("enter,space", "answer", N_("confirm"), _ENTER),
    bind("enter,space", "go_on", N_("go on"), _ENTER),
    bind("b", "aside", N_("show"), N_("In practice: see the endgame played out.")),
    bind("m", "open_marking", N_("other cards"), N_("Make the declaration with other cards, by marking them.")),
    bind("escape,m", "close_marking", N_("back"), N_("Go back to the list of declarations.")),
    bind("h", "hint", N_("hint"), N_("Show a good move and why, and a grade for every move.")),
    bind("escape", "close_hint", help=_CLOSE),
    bind("escape", "think_again", help=_CLOSE),
    bind("a", "next_aid", N_("aids"), N_("Show the possible declarations, the unseen cards, or neither.")),
    bind("u", "undo", N_("undo"), N_("Against the bot: undo your last choice.")),
    bind("u", "take_back", N_("take back"), _TAKE_BACK),
    bind("u", "open_asking", N_("answer"), _TAKE_BACK),
    bind("s", "sheet", N_("sheet"), N_("Show the score sheet.")),
    CHAT_KEY,
    bind("r", "redirect", N_("address"), N_("When the host cannot be reached: type its new address.")),
    bind("r", "seat_code", N_("move seat"), N_("As the host: show the link to the other player's seat.")),
    bind("o", "sort", N_("sort"), N_("Sort your hand by suit or by rank."), spare=True),
    bind("l", "log", N_("log"), N_("Show the log of this deal."), spare=True),
    bind("pageup", "turn_log(3)", help=_LOG),
    bind("pagedown", "turn_log(-3)", help=_LOG),
    bind("q,escape", "leave", N_("quit"), N_("Leave for now, resign, or change settings.")),
]
