"""Fresh positions for practice, found once, and a player who answers them."""

from functools import cache
from itertools import count

from bezique_tui.coach.judge import JUDGE
from bezique_tui.coach.practice.fresh import from_a_deal
from bezique_tui.coach.practice.puzzle import Theme
from bezique_tui.table.updates import Link
from tests.matches import until

SEEDS = {Theme.KEEPING: 15, Theme.ORDER: 28, Theme.LAST_CHANCE: 11, Theme.ENDGAME: 0}
"""Of deals that have such a position. If the bots change, the search only takes longer."""


@cache
def fresh(theme):
    return next(filter(None, (from_a_deal(JUDGE, theme, seed) for seed in count(SEEDS[theme]))))


async def next_stop(seat):
    """The next update that waits for the player."""
    while True:
        await until(lambda: len(seat.updates) or seat.link is Link.CLOSED, 120)
        assert seat.link is Link.HERE
        update = await seat.updates.get()
        if (update.guidance.go_on or update.my_turn) and "Looking" not in update.guidance.text:
            return update


async def answered(seat, update, move):
    seat.submit(update.revision, move)
    return await next_stop(seat)


async def read(seat):
    seat.go_on()
    return await next_stop(seat)
