import pytest
from textual import events

from bezique_tui.ui.key_reader import KeyReader


@pytest.mark.parametrize(
    ("reads", "keys"),
    [
        (["\x1b"], "escape"),
        (["\x1bq"], "escape q"),
        (["\x1b", "1"], "escape 1"),
        (["a\x1b\x1b\x1b[Ab"], "a escape escape up b"),
        (["\x1b", "[", "B", "\x1bOP"], "down f1"),
        (["\x1b\r\x1bf\x1b\x7f"], "escape enter escape f escape backspace"),
        (["\x1bb", "\x1b\x7f"], "ctrl+left ctrl+w"),
        (["\x1b\x1b[200~a\x1bb c\x1b", "[201~\x1bx"], "escape <ab c> escape x"),
    ],
)
def test_esc_is_a_key_of_its_own_unless_it_begins_a_code(reads, keys):
    reader = KeyReader()
    read = [*(message for text in reads for message in reader.read(text)), *reader.pause()]
    assert " ".join(f"<{each.text}>" if isinstance(each, events.Paste) else each.key for each in read) == keys
