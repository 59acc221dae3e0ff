"""The runtime as Pyodide publishes it: five files, and no compiler."""

import http.client
import os
import sys
import urllib.request
from pathlib import Path

from game.site.errors import SiteError
from game.site.files import replacing
from game.site.runtime import cache, pins

TIMEOUT_SECONDS = 20.0
_CHUNK = 1 << 16
# Several times the largest file, so that a wrong address can't fill the disk.
_SIZE_LIMIT = 64 << 20


def folder() -> Path:
    return cache.runtime_folder("published")


def is_cached() -> bool:
    return not cache.lacking(folder(), pins.PUBLISHED)


def download() -> Path:
    """Fetch the files that the cache lacks. Each that arrives whole is kept."""
    folder().mkdir(parents=True, exist_ok=True)
    for name in cache.lacking(folder(), pins.PUBLISHED):
        url = _base_url() + name
        with replacing(folder() / name) as partial:
            try:
                _save(url, partial, name)
            except (OSError, ValueError, http.client.HTTPException) as error:
                raise SiteError(f"{url}: {getattr(error, 'reason', error)}") from error
            if cache.sha256_of(partial) != pins.PUBLISHED[name]:
                raise SiteError(f"{url} arrived cut short or altered: its SHA-256 is wrong")
    return folder()


def by_hand_instructions() -> str:
    wanted = "".join(
        f"  {_base_url()}{name}\n    SHA-256 {pins.PUBLISHED[name]}\n"
        for name in cache.lacking(folder(), pins.PUBLISHED)
    )
    return f"Fetch these files by hand:\n{wanted}put them in\n  {folder()}\n"


def _base_url() -> str:
    return (os.environ.get("KLONDIKE_RUNTIME_URL") or pins.PUBLISHED_URL).rstrip("/") + "/"


def _save(url: str, target: Path, label: str) -> None:
    with urllib.request.urlopen(url, timeout=TIMEOUT_SECONDS) as reply, target.open("wb") as file:
        total = int(reply.headers.get("Content-Length") or 0)
        while file.tell() < _SIZE_LIMIT and (chunk := reply.read(_CHUNK)):
            file.write(chunk)
            if sys.stderr.isatty():
                print(_progress(label, file.tell(), total), end="\r", file=sys.stderr)
        print(_progress(label, file.tell(), total), file=sys.stderr)


def _progress(label: str, received: int, total: int) -> str:
    share = f" ({received / total:.0%})" if total else ""
    return f"Downloading {label}: {received / 1000:,.0f} kB{share}"
