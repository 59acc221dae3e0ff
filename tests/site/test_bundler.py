"""The bundler's output is run in a browser, since that is what it is for."""

import pytest

from game.site.bundler import bundle
from game.site.errors import SiteError


@pytest.fixture
def bundled(tmp_path):
    def make(**modules):
        for name, source in modules.items():
            (tmp_path / f"{name}.js").write_text(source, encoding="utf-8")
        return bundle(tmp_path / "main.js")

    return make


def test_modules_run_once_in_order_each_in_its_own_scope(bundled, chromium):
    script = bundled(
        log="export const log = [];\nconst secret = 'log';\nlog.push(secret);",
        shapes=(
            'import { log } from "./log.js";\n'
            "const secret = 'shapes';\nlog.push(secret);\n"
            "export class Box { size = 2; }\n"
            "export function double(n) { return 2 * n; }\n"
            "export async function later() {}\n"
            "export const python = `\nimport os\n`; // no final newline"
        ),
        main=(
            'import {\n  Box,\n  double as twice,\n  later,\n  python,\n} from "./shapes.js";\n'
            'import { log } from "./log.js";\n'
            "window.result = [log, twice(new Box().size), later.name, python, typeof secret];"
        ),
    )
    with chromium.new_context() as context:
        page = context.new_page()
        page.add_script_tag(content=script)
        result = page.evaluate("window.result")
        assert result == [["log", "shapes"], 4, "later", "\nimport os\n", "undefined"]
        assert page.evaluate("typeof twice") == "undefined"


@pytest.mark.parametrize(
    "line",
    [
        'import thing from "./other.js";',
        'import * as other from "./other.js";',
        'import "./other.js";',
        'import { thing } from "a-package";',
        "export default 1;",
        "export let count = 0;",
        "export { thing };",
    ],
)
def test_a_form_that_it_does_not_know_is_quoted(bundled, line):
    with pytest.raises(SiteError, match=r"main\.js") as raised:
        bundled(main=line, other="export const thing = 1;")
    assert line in str(raised.value)


def test_a_missing_module_is_named(bundled):
    with pytest.raises(SiteError, match=r"missing: .*gone\.js"):
        bundled(main='import { a } from "./gone.js";')


def test_a_missing_export_is_named(bundled):
    with pytest.raises(SiteError, match=r"main\.js: other\.js does not export b"):
        bundled(main='import { b } from "./other.js";', other="export const a = 1;")


def test_a_circle_is_named(bundled):
    with pytest.raises(SiteError, match=r"main\.js -> other\.js -> main\.js"):
        bundled(main='import { a } from "./other.js";', other='import { b } from "./main.js";')
