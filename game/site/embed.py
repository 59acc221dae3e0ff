"""embed.js, its pictures of the table, and the page that demonstrates it."""

import html
import json
import re
import string
import urllib.parse
from collections import defaultdict

from game.site import page
from game.site.defaults import SiteDefaults
from game.site.named_file import DEMO, EMBED, NamedFile
from game.site.poster import poster_svg

_TOKEN = re.compile(r"""(?P<string>"(?:\\.|[^"\\])*"|`[^`]*`)|(?P<private>#\w+)|(?:\s|//[^\n]*)+""")


def embed_files(defaults: SiteDefaults) -> dict[str, bytes]:
    files, words = {}, {}
    texts = page.page_texts(defaults)
    for language, catalogue in page.catalogues().items():
        poster = NamedFile("poster", "svg", poster_svg(catalogue["language.letters"]).encode())
        files[poster.name] = poster.content
        labels = {key: texts[language][key] for key in ("play", "expand", "shrink")}
        words[language] = {**labels, "lang": language, "poster": poster.name}
        if not defaults.title:
            words[language]["title"] = texts[language]["title"]
    site = {"title": defaults.title, "lang": defaults.lang or "", "words": words}
    return {**files, EMBED: _script(site, defaults.felt).encode(), DEMO: _demo(defaults).encode()}


def snippet(folder_name: str) -> str:
    address = urllib.parse.quote(f"/{folder_name}/{EMBED}", errors="replace")
    return f'<script src="{address}"></script>\n<klondike-game></klondike-game>'


def _script(site: object, felt: str) -> str:
    style = _compact_style(page.fill_slots(page.read("embed/embed.css"), {"felt": felt}))
    # ASCII, since a script is read in the encoding of the page that loads it.
    site_json = json.dumps(site, separators=(",", ":"))
    code = _compact_script(page.read("embed/embed.js"))
    return f"{{const SITE={site_json},STYLE={json.dumps(style)};{code}}}\n"


def _compact_script(source: str) -> str:
    """With one letter for each private name, and no comment or space that the code can spare."""
    letters = iter(string.ascii_letters)
    short_names: dict[str, str] = defaultdict(lambda: f"#{next(letters)}")

    def shortened(found: re.Match[str]) -> str:
        if found["private"]:
            return short_names[found["private"]]
        around = source[found.start() - 1 : found.start()] + source[found.end() : found.end() + 1]
        return found["string"] or (" " if re.fullmatch(r"\w\w", around) else "")

    return _TOKEN.sub(shortened, source).replace(";}", "}")


def _compact_style(source: str) -> str:
    bare = re.sub(r"/\*.*?\*/", "", source, flags=re.DOTALL)
    return re.sub(r"\s*([{}:;,])\s*", r"\1", bare).replace(";}", "}")


def _demo(defaults: SiteDefaults) -> str:
    language = defaults.lang or page.DEFAULT_LANGUAGE
    texts = {key: html.escape(text) for key, text in page.page_texts(defaults)[language].items()}
    slots = {**texts, "lang": language, "felt": defaults.felt, "icon": page.icon_url()}
    return page.fill_slots(page.read("embed/demo.html"), slots)
