"""Finds every screen and widget, so that a test of all of them misses no new one."""

import importlib
import pkgutil

from textual.dom import DOMNode

from bezique_tui import ui


def our_screens_and_widgets():
    modules = [each.name for each in pkgutil.walk_packages(ui.__path__, f"{ui.__name__}.") if "posix" not in each.name]
    found = {
        each for module in modules for each in vars(importlib.import_module(module)).values() if isinstance(each, type)
    }
    return [each for each in found if issubclass(each, DOMNode) and each.__module__.startswith(ui.__name__)]
