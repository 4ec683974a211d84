"""A home in memory, for driving the state machines with no database."""

from bezique_tui.store.matches.saved_seat import token_key


class Memory:
    """Host storage, guest storage and saver in one. It holds one match, and every save that was made of it."""

    error = None

    def __init__(self, host="a" * 32):
        self.host, self.kept_tokens, self.saves = host, [], []

    @property
    def record(self):
        return self.saves[-1][0].public()

    def save_then(self, record, seat, _running, then):
        if self.saves:  # the database never rewrites either
            assert record.deals[: len(self.record.deals)] == self.record.deals
            assert self.record.resigned in (None, record.resigned)
        self.saves.append((record, seat))
        if then:
            then(None)

    def load(self, _match):
        return self.saves[-1] if self.saves else (None, None)

    def claim(self, *_seat):
        return self

    def close(self):
        pass

    def host_id(self):
        return self.host

    def owed(self, _token, _most):
        return []

    def guest_token(self, key):
        return next((token for token in self.kept_tokens if token_key(token) == key), None)

    def keep_guest_token(self, token):
        self.kept_tokens.append(token)

    def note_in_browser(self, _token, _in_browser):
        pass

    def tokens(self, _host):
        return self.kept_tokens[::-1]

    def keep_token(self, _host, token):
        self.kept_tokens.append(token)

    def forget_token(self, token):
        self.kept_tokens.remove(token)

    def settle(self, *_receipt):
        pass
