import pytest

from tests.terminals.two_players import TwoPlayers


@pytest.fixture(params=[False, True], ids=["hosted", "served"])
async def two(request, lan, quick):
    await (players := TwoPlayers(lan, served=request.param)).begin()
    return players
