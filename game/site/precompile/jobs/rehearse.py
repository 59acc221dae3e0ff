"""Imports every module that the input names, and does what makes Python import late."""

import importlib
import json
import traceback
from pathlib import Path

for name in json.loads(Path("input").read_bytes()):
    importlib.import_module(name)

for encoding in (
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
):
    json.loads("[]".encode(encoding))

try:
    importlib.import_module("js").JSON.parse("{")
except Exception as error:
    Path("output").write_text("".join(traceback.format_exception(error)))
