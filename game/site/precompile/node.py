"""Running a job in Pyodide, under Node."""

import json
import re
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

from game.site import sources
from game.site.bundler import bundle
from game.site.errors import SiteError
from game.site.programs import run_program
from game.site.runtime import pins

TIMEOUT_SECONDS = 180.0

_OPTIONS = {
    "lockFileContents": {"info": {"abi_version": pins.PYODIDE_ABI}, "packages": {}},
    # The same bytecode on every run, and without the columns that only underline a traceback.
    "env": {"PYTHONHASHSEED": "0", "PYTHONNODEBUGRANGES": "1"},
}


def job_files(job: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """All that decides the output of `jobs/JOB.py`, run beside `files`."""
    return {
        **files,
        "boot.js": bundle(sources.PAGE / "node" / "boot.js").encode(),
        "job.py": (Path(__file__).with_name("jobs") / f"{job}.py").read_bytes(),
        "options.json": json.dumps(_OPTIONS).encode(),
        # Whatever a package.json above the scratch folder may say.
        "package.json": b'{"type": "commonjs"}',
    }


def find_node() -> str | None:
    return shutil.which("node")


def require_node() -> str:
    node = find_node()
    if node is None:
        raise SiteError("Node is not on the PATH.")
    return node


def run_job(files: Mapping[str, bytes]) -> bytes:
    with tempfile.TemporaryDirectory(prefix="klondike-node-") as scratch:
        for name, content in files.items():
            Path(scratch, name).write_bytes(content)
        done = run_program("Node", [require_node(), "boot.js"], scratch, TIMEOUT_SECONDS)
        output = Path(scratch, "output")
        if done.returncode or not output.is_file():
            raise SiteError(f"The start under Node failed: {_cause(done.stderr)}")
        return output.read_bytes()


def _cause(stderr: str) -> str:
    """The line that names the error: Pyodide and Node both print more after it."""
    errors = re.findall(r"^[\w.]*(?:Error|Exception)\b.*", stderr, re.MULTILINE)
    return str(errors[-1] if errors else stderr.strip().rpartition("\n")[2])[:300]
