"""The ways to the seat and back to it."""

from bezique_tui.net.transport import timing
from bezique_tui.table.updates import Link
from tests.matches import until
from tests.web.tables import ONE_LOOP, first_move, leading, play_on, shows, tap
from tools.driving.phone import by_name, make_move

pytestmark = ONE_LOOP


async def test_the_open_page_comes_back_by_itself_when_the_host_resumes(tables, phones):
    host = await tables.at(leading)
    page = await phones.seated(host)
    await host.leave()
    await shows(page, "#offline", "has been stopped")
    resumed = await tables.resume()
    await until(lambda: resumed.link is Link.HERE)
    await play_on(page, resumed)


async def test_a_phone_without_its_token_needs_the_hosts_screen_and_not_the_code(tables, phones):
    host = await tables.at(leading)
    first, second = await phones.seated(host), await phones.new()
    await second.goto(by_name(f"http://{host.addresses[0]}/#CODE"))
    await shows(second, "#terms", "is taken")
    assert await second.locator("[data-action=sit]").is_hidden()
    await second.goto(by_name(host.page_link).upper())
    await shows(first, "#notice", "on the other device")
    await second.wait_for_selector("[data-move]")
    await play_on(second, host)
    assert host.table.record.players == ("Bo", "Åsa")


async def test_a_second_tab_shows_the_same_seat_and_either_can_play(tables, phones):
    host = await tables.at(leading)
    first = await phones.seated(host)
    second = await first.context.new_page()
    await second.goto(first.url)
    move = await first_move(second)
    await play_on(second, host)
    await first.wait_for_selector(f'#trick [data-card="{move.split()[1]}"]')


async def test_the_sheet_and_the_tally_outlast_a_host_that_closes_after_the_match(tables, phones):
    host = await tables.at(leading)
    page = await phones.seated(host)
    await tap(page, "menu", "resign", "resign-surely")
    await shows(page, "#ending", "resigned")
    await host.leave()
    await shows(page, "#ending", "has been stopped")
    await tap(page, "result-sheet")
    await shows(page, "#drawer", "resigned")
    await page.keyboard.press("Escape")
    await tap(page, "result-tally")
    await shows(page, "#drawer", "Åsa 0–1 Bo")


async def test_leaving_and_reloading_keep_the_seat_and_a_summary_until_it_is_read(tables, phones):
    host = await tables.at(lambda view: len(view.hand) == 2 and view.led)
    page, number = await phones.seated(host), len(host.table.record.deals) + 1
    tables.play_for(host)
    assert "#" not in page.url
    await tap(page, "menu", "leave")
    await until(lambda: host.link is Link.LEFT)
    await tap(page, "go-on")
    await make_move(page, await first_move(page))
    await shows(page, "#ending", f"Deal {number}")
    await page.reload()
    await tap(page, "continue")
    await page.reload()
    await shows(page, "#facts", f"deal {number + 1}")
    assert await page.locator("#ending").is_hidden()


async def test_a_phone_at_a_full_table_follows_the_host_and_is_retried_with_its_corrected_code(tables, phones):
    full, page = await tables.at(leading), await phones.new()
    await page.goto(by_name(full.listener.link("CODE")))
    await shows(page, "#terms", "is taken")
    await full.leave()
    await shows(page, "#offline", "has been stopped")
    host = await tables.new(port=full.place.port, code="NEW")
    now = [timing.now()]
    host.listener.entrance.guesses._clock = lambda: now[0]
    await shows(page, "#refusal", "not the code")
    await page.fill("input[name=name]", "Eva")
    await page.fill("input[name=code]", "new")
    await tap(page, "sit")
    await shows(page, "#refusal", "Trying again")
    now[0] += 60
    await until(lambda: host.link is Link.HERE)
