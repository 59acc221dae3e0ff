"""index.html: a template for pygbag to render, then our own slots filled."""

import html
import json
import re
import urllib.parse
from collections.abc import Mapping

from game.site import sources
from game.site.bundler import bundle
from game.site.errors import SiteError

DEFAULT_LANGUAGE = "en"
_TEXT_PREFIX = "page."
_SLOT = re.compile(r"\{\{(\w+)\}\}")


def template(runtime: str) -> str:
    start = _read("pygbag-start.html") if runtime == "pygbag" else ""
    return _read("page.html").replace("{{runtime_start}}", start)


def bridge_script() -> str:
    return bundle(sources.PAGE / "bridge" / "main.js")


def fill(
    rendered: str, runtime: str, config: Mapping[str, object], *, archive: str, licences: str
) -> str:
    """`archive` and `licences` are the names of those files in the site."""
    texts = _page_texts()
    first_paint = texts[DEFAULT_LANGUAGE]
    # No "<" may reach the element as it is: "</script" and "<!--" are markup even there.
    config_json = json.dumps({**config, "texts": texts}, ensure_ascii=False).replace("<", r"\u003c")
    slots = {
        "lang": DEFAULT_LANGUAGE,
        "title": html.escape(first_paint["title"]),
        "loading": html.escape(first_paint["loading"]),
        "noscript": html.escape(first_paint["noscript"]),
        "icon": "data:image/svg+xml," + urllib.parse.quote(_read("icon.svg").strip(), "/=:, "),
        "archive": archive,
        "licences": licences,
        "style": _read("loader/loader.css") + _read("bridge/bridge.css"),
        "config": config_json,
        "loader": _inline(bundle(sources.PAGE / "loader" / f"{runtime}.js")),
        "bridge": _inline(bridge_script()),
    }
    return _SLOT.sub(lambda slot: slots[slot[1]], rendered)


def _page_texts() -> dict[str, dict[str, str]]:
    texts = {}
    for path in sorted(sources.LANGUAGES.glob("*.json")):
        try:
            catalogue = json.loads(path.read_bytes())
        except ValueError as error:
            raise SiteError(f"{path} is not valid JSON: {error}") from error
        texts[path.stem] = {
            key.removeprefix(_TEXT_PREFIX): text
            for key, text in catalogue.items()
            if key.startswith(_TEXT_PREFIX)
        }
    if DEFAULT_LANGUAGE not in texts:
        raise SiteError(f"{sources.LANGUAGES} has no {DEFAULT_LANGUAGE}.json.")
    return texts


def _inline(script: str) -> str:
    return re.sub(r"<(?=/script|!--)", r"\\x3c", script, flags=re.IGNORECASE)


def _read(name: str) -> str:
    return (sources.PAGE / name).read_text(encoding="utf-8")
