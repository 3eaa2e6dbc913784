"""A library's undocumented parts are used in named modules, and only at the versions tested."""

import ast
import re
import tomllib
from itertools import chain
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

ROOT = Path(__file__).parents[2]
HOMES = {
    "weasyprint": ("weasy_internals.py", "weasy_shortcuts.py"),
    "reportlab": ("reportlab_internals.py",),
    "pypdf": ("form_pages.py",),
}
DOCUMENTED_IMPORTS = {
    "weasyprint": r"weasyprint\.(CSS|HTML|urls\.URLFetcher\w*)",
    "reportlab": r"reportlab\.lib\.utils\.ImageReader",
    "pypdf": r"pypdf\.(PdfReader|PdfWriter|errors\.\w+|generic\.NameObject)",
}
# A named tuple's methods, and os._exit.
PUBLIC_DESPITE_THE_UNDERSCORE = ("_replace", "_asdict", "_fields", "_exit")


def modules(folder=""):
    for path in (ROOT / "sheetforge" / folder).rglob("*.py"):
        yield path, list(ast.walk(ast.parse(path.read_bytes())))


def imported(nodes):
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            yield from (prefix + alias.name for alias in node.names)


@pytest.mark.parametrize("library", HOMES)
def test_elsewhere_only_documented_names_are_imported(library):
    assert [
        (path.name, name)
        for path, nodes in modules()
        for name in imported(nodes)
        if name.split(".")[0] == library and path.name not in HOMES[library]
        if not re.fullmatch(DOCUMENTED_IMPORTS[library], name)
    ] == []


def test_elsewhere_no_private_attribute_is_read():
    def may_hold_their_objects(path, nodes):
        return "press" in path.parts or any(n.split(".")[0] in HOMES for n in imported(nodes))

    assert [
        (path.name, ast.unparse(node))
        for path, nodes in modules()
        if may_hold_their_objects(path, nodes) and path.name not in chain(*HOMES.values())
        for node in nodes
        if isinstance(node, ast.Attribute) and re.match("_[a-z]", node.attr)
        if ast.unparse(node.value) != "self" and node.attr not in PUBLIC_DESPITE_THE_UNDERSCORE
    ] == []


@pytest.mark.parametrize("library", [*HOMES, "pydyf"])
def test_only_the_tested_minor_version_may_be_installed(library):
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    (allowed,) = (each.specifier for each in map(Requirement, wanted) if each.name == library)
    pin = re.search(f"^{library}==(.+)", (ROOT / "requirements.txt").read_text(), re.MULTILINE)
    tested = Version(pin[1])
    assert tested in allowed
    assert f"{tested.major}.{tested.minor + 1}" not in allowed
    assert f"{tested.major}.{max(tested.minor - 1, 0)}.dev0" not in allowed
