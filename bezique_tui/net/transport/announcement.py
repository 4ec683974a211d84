"""What a house says of itself to the whole network, and how that is written in mDNS. The code is no part of it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import msgspec

from ...i18n.text import clean_name
from ..protocol.messages import PROTOCOL, Terms


@dataclass(frozen=True, slots=True)
class Announcement:
    house: str
    """Its lasting id."""
    name: str = ""
    """The host's. A served house has none, and no terms."""
    terms: Terms | None = None
    taken: bool = False

    def facts(self) -> dict[str, str]:
        facts = {"protocol": str(PROTOCOL), "host": self.house}
        if self.terms:
            facts |= {
                "name": self.name,
                "terms": msgspec.json.encode(self.terms).decode(),
                "taken": str(int(self.taken)),
            }
        return facts

    @staticmethod
    def of(facts: Mapping[str, str]) -> Announcement:
        try:
            terms = msgspec.json.decode(facts.get("terms", ""), type=Terms)
        except (msgspec.DecodeError, UnicodeError):
            terms = None
        return Announcement(facts.get("host", ""), clean_name(facts.get("name", "")), terms, facts.get("taken") == "1")
