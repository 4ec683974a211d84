"""Opens a new or resumed match and returns the player's seat. The network's libraries load only if it needs them."""

from dataclasses import replace

from .launch import Host, Resume, Sitting, Solo
from .store.database.connection import Database
from .store.matches.saved_seat import ListenOptions, Role
from .table.seat import Seat
from .table.solo import new_solo, resume_solo


async def open_seat(database: Database, name: str, sitting: Sitting) -> Seat:
    match sitting:
        case Solo(terms, level, seed):
            return new_solo(database, name, level, terms.rules, terms.goal, seed)
        case Host(terms, aids, place):
            from .web.hosting import new_table

            return await new_table(database, name, terms.rules, terms.goal, aids, place)
        case Resume():
            return await _resume(database, sitting)


async def _resume(database: Database, resume: Resume) -> Seat:
    from .table.resuming import Overrides

    record, saved, overrides = resume.record, resume.seat, resume.overrides or Overrides()
    match saved.role:
        case Role.SOLO:
            return resume_solo(database, record, saved)
        case Role.HOST:
            from .web.hosting import reopen_table

            place = overrides.place(saved.place or ListenOptions())
            return await reopen_table(database, record, replace(saved, place=place))
        case Role.GUEST:
            from .net.transport.joining import rejoin

            return rejoin(database, record, replace(saved, address=overrides.address or saved.address), overrides.code)
