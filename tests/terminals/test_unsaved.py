"""Two terminals play on while one of them can save nothing."""

import errno
from contextlib import contextmanager

import pytest

from bezique_tui.store.database.connection import Database
from bezique_tui.table.updates import Link
from tests.lan import take_turns
from tests.matches import until


@contextmanager
def disk_full(home):
    def _open(database, open_=Database._open):
        if database.home.name == home:
            raise OSError(errno.ENOSPC, "No space left on device")
        return open_(database)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Database, "_open", _open)
        yield


@pytest.mark.parametrize("home", ["north", "south"])
async def test_play_goes_on_through_a_cut_and_all_is_saved_once_there_is_room(lan, quick, home):
    with disk_full(home):
        host = await lan.host()
        guest = await lan.guest(host)
        await take_turns(host, guest, count=4)
        guest._channel.cut()
        await until(lambda: guest.link is Link.CUT_OFF)
        await take_turns(host, guest, count=4)
        assert "the disk is full" in (host if home == "north" else guest).save_error
    await take_turns(host, guest, count=4)
    await guest.leave()
    await host.leave()
    host, guest = await lan.resume("north"), await lan.resume("south")
    assert (await take_turns(host, guest, count=4)).move == 16
    await guest.leave()
    await host.leave()
    await lan.guest(await lan.host(), code=None)
