"""The key and the dialog for chat, at the table, in a deal's summary, at the result and in the lobby."""

from collections.abc import Callable

from ...i18n import N_
from ...i18n.current import _
from ...i18n.text import MAX_CHAT
from ..keys import bind
from .dialogs import Prompt

CHAT_KEY = bind("c", "chat", N_("chat"), N_("Say something to the other player, over the network."))


def chat_prompt(say: Callable[[str], None]) -> Prompt:
    return Prompt(_("Chat"), _("Say to the other player:"), say, limit=MAX_CHAT)
