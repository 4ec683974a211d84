"""The key and the dialog for chat, at the table, in a deal's summary and at the result."""

from ....i18n import N_
from ....i18n.current import _
from ....i18n.text import MAX_CHAT
from ....presenter.table.presenter import Presenter
from ...keys import bind
from ..dialogs import Prompt

CHAT_KEY = bind("c", "chat", N_("chat"), N_("Say something to the other player, over the network."))


def chat_prompt(presenter: Presenter) -> Prompt:
    return Prompt(_("Chat"), _("Say to the other player:"), presenter.say, limit=MAX_CHAT)
