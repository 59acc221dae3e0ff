"""Picks the host for this platform. Each is imported late, since each runs on only one."""

import sys
from collections.abc import Mapping

from game.host.protocol import Host


def open_host(parameters: Mapping[str, str]) -> Host:
    if sys.platform != "emscripten":
        from game.host.desktop import DesktopHost

        return DesktopHost(parameters)
    return _browser_host()


def _browser_host() -> Host:
    import js

    # Not hasattr: on pygbag's runtime it is true of every name.
    bridge = getattr(js.window, "klondikeHost", None)
    if bridge:
        from game.host.page import PageHost

        return PageHost(bridge)
    from game.host.stock_page import StockPageHost

    return StockPageHost(js.window)
