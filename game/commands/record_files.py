"""Files of game records, and the JSON line that a command prints for each record.

A file is cut into records before any is parsed, so that a bad one spoils no other.
"""

import codecs
import json
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from game.rules.errors import GameError, MalformedError
from game.rules.records import MAX_RECORD_BYTES, JsonObject, Record, record_from_text

FILE_HELP = "one record, a JSON array of them, JSON Lines, or - for standard input"
MAX_FILE_BYTES = 256_000_000

ALL_GOOD, BAD_RECORD, UNREADABLE = 0, 1, 2


class UnreadableFileError(Exception):
    """No record can be taken from the file."""


def answer_each(file: str, answer: Callable[[Record], JsonObject]) -> int:
    """Prints `answer` of each record, or its `GameError`, and returns the exit status."""
    try:
        text = decode(_read(file))
    except UnreadableFileError as error:
        name = "standard input" if file == "-" else repr(file)
        print(f"klondike: can't read {name}: {error}", file=sys.stderr)
        return UNREADABLE
    status = ALL_GOOD
    for record in records_in(text):
        try:
            if isinstance(record, GameError):
                raise record
            line = answer(record)
        except GameError as error:
            line = {"error": str(error)} | ({} if error.move is None else {"move": error.move})
            status = BAD_RECORD
        print(json.dumps(line), flush=True)  # an answer can take seconds: don't hold it back
    return status


def _read(file: str) -> bytes:
    try:
        if file == "-":
            if sys.stdin is None:
                raise UnreadableFileError("it is closed")
            data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
        elif Path(file).is_dir():  # Windows would say "permission denied"
            raise UnreadableFileError("it is a folder")
        else:
            with Path(file).open("rb") as stream:
                data = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise UnreadableFileError(error.strerror or str(error)) from None
    if len(data) > MAX_FILE_BYTES:
        raise UnreadableFileError(f"it is over {MAX_FILE_BYTES // 10**6} MB; split it")
    return data


# Like "surrogateescape", for every encoding: no valid text holds a lone surrogate, so the record
# with the invalid bytes is refused and its neighbours are not.
_INVALID = "\udcff"
codecs.register_error("klondike.mark", lambda error: (_INVALID, getattr(error, "end", 0)))


def decode(data: bytes) -> str:
    """UTF-8, 16 or 32, with any line ends, as text with plain newlines."""
    text = data.decode(json.detect_encoding(data), "klondike.mark")
    # Files joined by `cat` keep a byte order mark at each seam.
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise UnreadableFileError("it is empty")
    if (_INVALID in text or "\0" in text) and not _RECORD_START.search(text):
        raise UnreadableFileError("it is not text in UTF-8, UTF-16 or UTF-32")
    return text


_RECORD_START = re.compile(r'\{\s*+"[ -~]{4}')
_OBJECT_LINE = re.compile(r"^[^\S\n]*+\{.*\}[^\S\n]*+$", re.MULTILINE)
_ARRAY_ITEM_LINE = re.compile(r"\n.*\},[^\S\n]*+$", re.MULTILINE)
_OTHER_LINE = re.compile(r"^[^\S\n]*+[^\s{]", re.MULTILINE)
_LINE = re.compile(r"\S.*")


def records_in(text: str) -> Iterator[Record | GameError]:
    """Each record of a decoded file in turn, or what is wrong with its form."""
    for piece in _split(text.strip()):
        try:
            yield piece if isinstance(piece, GameError) else record_from_text(piece)
        except GameError as error:
            yield error


def _split(text: str) -> Iterator[str | GameError]:
    if text.startswith("["):
        items, rest = _array_items(text)
        # A bracket may also start the broken first line of JSON Lines.
        has_lines = _OBJECT_LINE.search(text) and not _ARRAY_ITEM_LINE.search(text)
        if rest == "" or not has_lines:
            yield from items
            if rest != "":
                fault = "is not closed" if rest is None else "is followed by more text"
                yield MalformedError(f"not valid JSON: the array of records {fault}")
            return
    elif _is_one_value(text) or (_OTHER_LINE.search(text) and not _OBJECT_LINE.search(text)):
        yield text  # even when broken, a record on many lines earns one error, not one a line
        return
    yield from (line.group() for line in _LINE.finditer(text))


def _is_one_value(text: str) -> bool:
    try:
        if len(text) > MAX_RECORD_BYTES:
            return False
        json.loads(text, parse_int=len)  # only the syntax matters, and `int` refuses huge numbers
    except (ValueError, RecursionError):
        return False
    return True


# Both skip to the next punctuation outside a string. A broken string ends with its line.
_STRING = r'"(?:[^"\\\n]++|\\.?)*+"?'
_NEXT_IN_ARRAY = re.compile(rf'(?:[^"\[\]{{}},]++|{_STRING})*+([\[{{]++|[\]}}]++|,)')
_NEXT_IN_ITEM = re.compile(rf'(?:[^"\[\]{{}}]++|{_STRING})*+([\[{{]++|[\]}}]++)')


def _array_items(text: str) -> tuple[list[str], str | None]:
    """The text of each whole item, and what follows the array: None if it never closes."""
    items = []
    depth = start = at = 1
    while found := (_NEXT_IN_ARRAY if depth == 1 else _NEXT_IN_ITEM).match(text, at):
        marks, at = found[1], found.end()
        if marks == ",":
            items.append(text[start : at - 1])
            start = at
        elif marks[0] in "[{":
            depth += len(marks)
        elif len(marks) < depth:
            depth -= len(marks)
        else:
            end = found.start(1) + depth - 1
            last = text[start:end]
            return ([*items, last] if last.strip() else items), text[end:].removeprefix("]")
    if depth == 1 and text[start:].strip():
        items.append(text[start:])
    return items, None
