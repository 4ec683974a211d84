"""Who is let in, terminal or browser: a device that has been before, one with the code, or one with a moving key."""

from __future__ import annotations

import hmac
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto

from ..errors import UserError
from ..i18n.text import name_key
from ..net.protocol.codes import Guesses, bare
from ..store.house import devices
from ..store.house.devices import Device, Kind, device_id
from ..store.house.seats import seats_of, seats_to_go_on_from
from ..store.matches.saved_seat import token_key
from . import limits
from .house import House


class Move(Enum):
    """What has come of a moving key."""

    DONE = auto()
    SPENT = auto()
    OWN = auto()
    """It was opened on the device whose seats it gives."""
    ANOTHER_PLAYERS = auto()


class Entrance:
    def __init__(self, house: House, clock: Callable[[], float]) -> None:
        """`clock` gives seconds, for the limit on guessing."""
        self.house, self.guesses, self.clock = house, Guesses(clock), clock
        self._database, self.served = house.database, house.hosted is None

    def new_device(self, token: str, kind: Kind) -> Device:
        """One that has not been let in yet, and has no name."""
        kept = token if kind is Kind.TERMINAL else None
        return Device(device_id(token, self.served), "", kind, self.served, admitted=False, token=kept)

    def browser_with(self, token: str) -> Device | None:
        wanted = device_id(token, self.served)
        return self._known(lambda: devices.saved_device(self._database, wanted), lambda guest: guest.id == wanted)

    def terminal_with(self, key: str) -> Device | None:
        return self._known(
            lambda: devices.terminal_with_key(self._database, key, self.served),
            lambda guest: guest.token is not None and token_key(guest.token) == key,
        )

    def _known(self, read: Callable[[], Device | None], is_it: Callable[[Device], bool]) -> Device | None:
        """A host knows its guest also while nothing can be saved or read."""
        if not (hosted := self.house.hosted):
            return read()
        with suppress(UserError):
            if saved := read():
                return saved
        return guest if (guest := hosted.guest) and is_it(guest) else None

    def needs_code(self, device: Device) -> bool:
        return not device.admitted and not self.has_hosted_seat(device)

    def has_hosted_seat(self, device: Device) -> bool:
        return self.house.hosted is not None and device.id in self.house.hosted.devices

    def is_table_full(self, device: Device) -> bool:
        return self.house.hosted is not None and self.house.hosted.is_taken and not self.has_hosted_seat(device)

    @property
    def is_house_full(self) -> bool:
        return len(self.house.tabs) >= limits.MAX_TABS

    def is_code(self, guess: str, address: str) -> bool:
        """The caller has seen that `guesses` lets that address guess now."""
        forgive = self.guesses.count(address)
        if is_right := hmac.compare_digest(bare(guess).encode(), bare(self.house.code).encode()):
            forgive()
        return is_right

    async def keep(self, device: Device) -> None:
        """`UserError` if a served house cannot save it. A host's table saves its guest when it can."""
        try:
            await self._database.when_free(lambda: devices.keep_device(self._database, device))
        except UserError:
            if self.served:
                raise

    # Moving seats.

    def moving_keys(self) -> dict[str, str]:
        return devices.moving_keys(self._database, self.served, time.time())

    async def move(self, key: str, to: Device) -> tuple[Move, Device]:
        """Give that device the seats and the player of the key's. Gives it as it is afterwards."""
        return await self._database.when_free(lambda: self._move(key, to))

    async def overheard(self, key: str) -> bool:
        """That key has crossed in plain HTTP. Whether it was to a private seat, and so is spoilt now."""

        def spoil() -> bool:
            old = devices.saved_device(self._database, self.moving_keys().get(key, ""))
            if is_private := old is not None and old.is_private:
                devices.spoil_moving_key(self._database, key)
                self.house.changed()  # whoever shows the key makes a new one
            return is_private

        return await self._database.when_free(spoil)

    def _move(self, key: str, to: Device) -> tuple[Move, Device]:
        database = self._database
        if not (old := devices.saved_device(database, self.moving_keys().get(key, ""))):
            return Move.DONE if devices.came_by(database, to.id, key) else Move.SPENT, to
        if old.id == to.id:
            return Move.OWN, to
        own_seats, is_other_player = seats_of(database, to.id), name_key(to.name) != name_key(old.name)
        if (own_seats and is_other_player) or own_seats.keys() & seats_to_go_on_from(database, old.id).keys():
            return Move.ANOTHER_PLAYERS, to
        devices.move_seats(
            database, old.id, moved := replace(to, name=old.name, admitted=self.served or old.admitted), key
        )
        self.house.shut_out(old.id)
        return Move.DONE, moved
