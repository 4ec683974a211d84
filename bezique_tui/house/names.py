"""Who a name means. A name that is in use, and a device's change of name, are each asked about."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal, NamedTuple

from ..errors import UserError
from ..i18n.text import name_key, told_apart
from ..net.protocol.messages import NameAnswer
from ..store.house.devices import Device
from ..store.house.seats import seats_of
from ..store.matches.history import entries_from
from ..store.players import Player, is_only_on, merge, player_in_use, rename
from .house import House


class Question(NamedTuple):
    about: Literal["in_use", "changed"]
    name: str
    """Of the player who has the name, or of the device's player until now."""


def is_hosts_name(house: House, name: str) -> bool:
    """Also a spelling that the host has had."""
    if not house.hosted:
        return False
    host = house.hosted.table.record.players[0]
    owner = _owner(house, name)
    return name_key(host) == name_key(name) or (owner is not None and owner == _owner(house, host))


def question_about(house: House, device: Device, name: str, answer: NameAnswer) -> Question | None:
    """What must be answered before that device may have that name."""
    if answer == "same" or name_key(name) == name_key(device.name) or is_hosts_name(house, name):
        return None
    owner, own = _owner(house, name), _own_player(house, device)
    if owner and not (own and own.id == owner.id):
        return Question("in_use", owner.name)
    return Question("changed", device.name) if own and not owner and not answer and _may_rename(house, device) else None


async def named(house: House, device: Device, name: str, answer: NameAnswer) -> Device:
    """The device under that name, which has no question left. A new spelling renames its player."""
    if is_hosts_name(house, name):
        name = told_apart(name, name)[1]
    owner, own = _owner(house, name), _own_player(house, device)
    if own and answer == "spelling" and _may_rename(house, device) and (owner is None or owner.id == own.id):
        await house.database.when_free(lambda: rename(house.database, own, name))
        house.follow_names()
        house.tables.follow_names()
    elif owner:
        name = owner.name
    return replace(device, name=name)


def may_join_players(house: House, device: Device, name: str) -> bool:
    """Whether the device's player, who has played on it alone, may be that name's player under another spelling."""
    database, own, owner = house.database, _own_player(house, device), _owner(house, name)
    if not (own and owner) or own == owner or not is_only_on(database, own, device.id):
        return False
    pairs = [[side.player for side in entry.sides] for entry in entries_from(database, seats_of(database, device.id))]
    return any(own in pair for pair in pairs) and not any(own in pair and owner in pair for pair in pairs)


async def join_players(house: House, device: Device, name: str) -> None:
    """The matches of the device's player become those of that name's."""
    own, owner = _own_player(house, device), _owner(house, name)
    if own and owner and may_join_players(house, device, name):
        await house.database.when_free(lambda: merge(house.database, own, owner))
        house.tables.follow_names()


def _owner(house: House, name: str) -> Player | None:
    """A host seats a guest also while nothing can be read."""
    try:
        return player_in_use(house.database, name)
    except UserError:
        if house.hosted:
            return None
        raise


def _own_player(house: House, device: Device) -> Player | None:
    return _owner(house, device.name) if device.name else None


def _may_rename(house: House, device: Device) -> bool:
    """A guest at a host's table changes nothing but what it has played itself."""
    own = _own_player(house, device)
    return own is not None and (device.served or is_only_on(house.database, own, device.id))
