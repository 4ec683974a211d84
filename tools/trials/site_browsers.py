"""Plays a deal against `expert` on the site in Firefox and in WebKit: python -m tools.trials.site_browsers FOLDER

The folder holds the built site, and `firefox` or `webkit` may follow. It needs what other_browsers.py does.
Half-way, the server is stopped and the page is loaded again.
"""

from __future__ import annotations

import asyncio
import sys
import tempfile
from pathlib import Path

from ..driving.site import Host
from .other_browsers import Driver, click_at, firefox, webkit

RELOAD_AT = 30
NEXT_TAP = """
localStorage.speed = "instant";
document.documentElement.style.setProperty("--time-to-notice", "0");
window.faults ??= (addEventListener("error", (event) => faults.push(event.message)), []);
const isShown = (each) => each.getClientRects().length && !each.closest("[inert]");
const shown = (selector) => [...document.querySelectorAll(selector)].find(isShown);
const unchosen = Object.entries({ level: "expert", goal: "deals-1" }).find(([name, value]) => {
  const select = shown(`select[name=${name}]`);
  if (!select || history.state.place.includes(`${name}=${value}`)) return false;
  select.value = value;
  return select.dispatchEvent(new Event("change"));
});
const actions = ["sit", "go-on", "bot", "start", "continue"].map((action) => `[data-action=${action}]`);
const button = unchosen || shown("#curtain") ? null : [...actions, "[data-move]"].map(shown).find(Boolean);
if (button?.matches("[data-action=sit]")) document.querySelector("input[name=name]").value = "South";
button?.scrollIntoView({ block: "nearest" });
const box = button?.getBoundingClientRect();
const point = box && [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
const text = (selector) => shown(selector)?.textContent ?? "";
return {
  point, faults, stopped: text("#curtain [role=alert]"), warning: text(".warning"), result: text(".verdict .strong"),
  place: history.state?.place ?? "",
};
"""


async def play_a_deal(command: Driver, host: Host) -> str:
    taps, warning, places = 0, "none", set()
    await command("Navigate", {"url": host.link})
    async with asyncio.timeout(500):
        while not (seen := await command("ExecuteScript", {"script": NEXT_TAP, "args": []}))["result"]:
            if seen["faults"] or seen["stopped"]:
                raise RuntimeError(seen)
            warning = seen["warning"] or warning
            places |= {seen["place"]} if seen["place"].startswith("table/") else set()
            if seen.get("point"):
                await command("PerformActions", click_at(*seen["point"]))
                if (taps := taps + 1) == RELOAD_AT:
                    host.server_close()
                    await command("Navigate", {"url": f"{host.link}?again"})
            await asyncio.sleep(0.1)
    kept = "kept" if len(places) == 1 else "LOST"
    return f"a deal in {taps} clicks, {kept} over a reload with no server. {seen['result']} Warning: {warning}"


async def main(site: Path, names: list[str]) -> None:
    browsers = {"firefox": firefox, "webkit": webkit}
    for name in names or browsers:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, Host(site) as host:
            async with browsers[name](Path(folder)) as (command, version):
                print(f"{name} {version}:", await play_a_deal(command, host), flush=True)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]), sys.argv[2:]))
