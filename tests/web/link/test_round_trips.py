"""What a tap leads to comes with its receipt, since on a far link each further answer costs a round trip."""

import json

from tests.house.conftest import household  # noqa: F401
from tests.web.tables import ONE_LOOP
from tools.driving.bare_page import post
from tools.driving.house import CODE, token_of


@ONE_LOOP
async def test_coming_in_and_going_to_a_screen_take_one_request_each(household):  # noqa: F811
    enter = {"type": "enter", "token": token_of("Åsa"), "name": "Åsa", "code": CODE, "place": "", "preferences": {}}
    poll = {"channel": "c" * 32, "answer": 0, "heard": 0}
    for after, (message, place) in enumerate([(enter, ""), ({"type": "go", "place": "invite"}, "invite")]):
        _status, body = await post(household.port, json.dumps(poll | {"after": after, "messages": [message]}).encode())
        answer = json.loads(body)
        assert (answer["heard"], answer["messages"][-1]["type"]) == (after + 1, "showing")
        assert answer["messages"][-1]["place"] == place
        poll |= {"answer": answer["number"], "heard": answer["after"] + len(answer["messages"])}
