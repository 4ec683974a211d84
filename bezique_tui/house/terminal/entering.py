"""Letting a terminal in: the key exchange, on its token or the code, and then its name."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol

from ...errors import UserError
from ...net.protocol import handshake
from ...net.protocol import messages as m
from ...net.protocol.handshake import Frames, Sealed, Secret
from ...store.house.devices import Device, Kind
from ...store.house.tokens import house_id
from ...store.matches.saved_seat import token_key
from ..entrance import Entrance, Move
from ..names import named, question_about
from .tab import TerminalTab, hand_over

EXCHANGES_A_SECOND = 10
"""On a token, from one address. Each costs the house some work, and a token's key can be overheard."""


class TerminalChannel(Frames, Protocol):
    address: str

    def admit(self) -> None:
        """The terminal has shown a right to be here, and no longer gives way to strangers."""

    async def throttle(self) -> None:
        """Called after each message that did not move a game on. It waits if there have been many."""


@dataclass(slots=True)
class _Claim:
    """What a hello says of its sender. None of it counts until a sealed message has been opened."""

    device: Device | None = None
    moving_key: str | None = None
    forgive_guess: Callable[[], None] | None = None
    """Set if it names the code."""


class Terminals:
    def __init__(self, entrance: Entrance) -> None:
        self._entrance, self._house = entrance, entrance.house
        hosted = self._house.hosted
        self.house_id = hosted.house_id if hosted else house_id(self._house.database, served=True)
        self._exchanges: tuple[int, Counter[str]] = 0, Counter()
        """This second, and how many each address has begun in it."""

    async def attend(self, channel: TerminalChannel) -> None:
        """Until the terminal leaves or is refused. It lets `Broken` through, and what the channel raises."""
        claim = _Claim()
        sealed = await handshake.as_house(channel, self.house_id, lambda hello: self._secret(hello, channel, claim))
        if sealed is None:
            return
        try:
            enter = await sealed.receive()
            if claim.forgive_guess:
                claim.forgive_guess()
            if not isinstance(enter, m.Enter):
                raise m.Malformed("the first sealed message is enter")
            answer = await self._let_in(sealed, claim, enter)
        except m.Malformed as fault:
            sealed.send(m.Refused(m.Denial.MALFORMED), m.Error(str(fault)))
            return
        except UserError:  # its words name the computer's folders
            answer = m.Refused(m.Denial.CANNOT_SAVE)
        if isinstance(answer, Device):
            channel.admit()
            await TerminalTab(self._house, answer, sealed, channel.throttle).run()
        else:
            sealed.send(answer)

    def _secret(self, hello: m.Hello, channel: TerminalChannel, claim: _Claim) -> Secret | m.Refused:
        entrance = self._entrance
        try:
            claim.device = entrance.terminal_with(hello.key) if hello.key else None
            if hello.key and not claim.device:
                claim.moving_key = next((key for key in entrance.moving_keys() if token_key(key) == hello.key), None)
                if not claim.moving_key:
                    return m.Refused(m.Denial.UNKNOWN_KEY)
        except UserError:
            return m.Refused(m.Denial.CANNOT_SAVE if entrance.served else m.Denial.UNKNOWN_KEY)
        if claim.device and not entrance.served and entrance.needs_code(claim.device):
            return m.Refused(m.Denial.UNKNOWN_KEY)  # a token that a host has forgotten stays so, and a new one is made
        token = claim.device.token if claim.device else claim.moving_key
        if hello.code:
            if wait := entrance.guesses.wait(channel.address):
                return m.Refused(m.Denial.SLOW_DOWN, wait)
            claim.forgive_guess = entrance.guesses.count(channel.address)
            return Secret(token, self._house.code)
        if token is None or (claim.device and entrance.needs_code(claim.device)):
            return m.Refused(m.Denial.NEEDS_CODE)
        return (
            Secret(token) if self._may_exchange(f"{channel.address} {hello.key}") else m.Refused(m.Denial.SLOW_DOWN, 1)
        )

    def _may_exchange(self, who: str) -> bool:
        if (second := int(self._entrance.clock())) != self._exchanges[0]:
            self._exchanges = second, Counter()
        self._exchanges[1][who] += 1
        return self._exchanges[1][who] <= EXCHANGES_A_SECOND

    async def _let_in(self, sealed: Sealed, claim: _Claim, enter: m.Enter) -> Device | m.Refused | m.Question:
        entrance, house = self._entrance, self._house
        known = claim.device and claim.device.token and entrance.terminal_with(token_key(claim.device.token))
        if claim.device and not known:  # its seats have moved since its hello
            return m.Refused(m.Denial.UNKNOWN_KEY)
        device = replace(known, kind=Kind.TERMINAL) if known else entrance.new_device(sealed.new_token, Kind.TERMINAL)
        if entrance.is_house_full:
            return m.Refused(m.Denial.NO_ROOM)
        if claim.moving_key:
            outcome, device = await entrance.move(claim.moving_key, device)
            return device if outcome is Move.DONE else m.Refused(m.Denial.UNKNOWN_KEY)
        if entrance.is_table_full(device):
            hand_over(sealed, house.database, device.id)
            return m.Refused(m.Denial.TABLE_FULL)
        if enter.name:
            if question := question_about(house, device, enter.name, enter.answer):
                return m.Question(*question)
            device = await named(house, device, enter.name, enter.answer)
        if not device.name:
            raise m.Malformed("name is missing")
        if (device := replace(device, admitted=device.admitted or bool(claim.forgive_guess))) != known:
            await entrance.keep(device)
        return device
