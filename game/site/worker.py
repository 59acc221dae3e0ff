"""The scripts of the site's two workers."""

import json
import zlib
from collections.abc import Iterable

from game.site import sources
from game.site.bundler import bundle


def snapshotter_script() -> str:
    return bundle(sources.PAGE / "worker" / "snapshotter.js")


def worker_script(index: str, files: Iterable[str]) -> str:
    """The service worker, which carries the page `index`. `files` are those that the page loads.

    The worker could not check a page that it fetched: some hosts add to the HTML that they serve.
    """
    version = {"files": sorted(files), "crc": zlib.crc32(index.encode()), "page": index}
    code = bundle(sources.PAGE / "worker" / "worker.js")
    return f"const VERSION = {json.dumps(version)};\n{code}"
