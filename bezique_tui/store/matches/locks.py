"""A seat can be open only once. The lock is the operating system's, so it dies with its process."""

from __future__ import annotations

from pathlib import Path

from filelock import FileLock, Timeout

from ...errors import UserError
from ...i18n.current import _


class SeatOpen(UserError):
    def __init__(self) -> None:
        super().__init__(_("That match is already open in another window."))


class SeatLock:
    def __init__(self, home: Path, match_id: str, seat: int) -> None:
        self.match_id = match_id
        self._home = home
        self._lock = FileLock(home / "locks" / f"{match_id}-{seat}.lock", blocking=False, thread_local=False)

    def acquire(self) -> None:
        """Where no lock can be made, nothing can be saved either, so play goes on without one."""
        try:
            if not self._lock.is_locked:
                self._home.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._lock.acquire()
        except Timeout:
            raise SeatOpen from None
        except OSError:
            pass

    def release(self) -> None:
        self._lock.release(force=True)

    def __enter__(self) -> SeatLock:
        self.acquire()
        return self

    def __exit__(self, *_error: object) -> None:
        self.release()
