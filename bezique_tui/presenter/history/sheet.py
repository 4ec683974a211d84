"""What can be done with a match's score sheet."""

from __future__ import annotations

from bezique_rules.records.record import Origin, Record


def can_be_reviewed(record: Record) -> bool:
    """While a match goes on, the coach's verdicts are an aid like any other."""
    return bool(record.deals) and record.origin is not Origin.PAD and (record.over or record.aids)
