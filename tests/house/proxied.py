"""A phone that reaches the house through a proxy whose weather a test can change."""

from tools.driving.flaky_link import Proxy


async def behind_proxy(phones, household, **options):
    proxy = await household.stack.enter_async_context(Proxy(household.port))
    page = await household.phone(phones, **options)
    await page.goto(household.link.replace(f":{household.port}", f":{proxy.address.port}"))
    await page.wait_for_selector("[data-action=bot]")
    return page, proxy
