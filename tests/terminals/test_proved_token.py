"""A new token that the house has proved to know is never forgotten: seats may have been moved to it."""

from bezique_tui.net.protocol.tokens import Tokens
from bezique_tui.net.transport.storage import GuestDatabase

HOUSE, NEW = "a" * 32, "b" * 32


def test_a_token_that_got_the_seats_is_kept_through_a_cut_and_a_sealed_refusal(database):
    tokens = Tokens(storage := GuestDatabase(database), HOUSE)
    tokens.begin("key=0123456789abcdef0123")
    tokens.cut(tokens.sealed(NEW, "Bo"))  # the house has moved the seats, and its answer is lost
    assert tokens.sealed("c" * 32, "Bo") == NEW
    tokens.forget_unused()  # as after "the house is full"
    assert list(storage.tokens(HOUSE)) == [NEW]
