import ast
import subprocess
import sys
from pathlib import Path

import pytest

import solo_club

PACKAGE = Path(solo_club.__file__).parent
LAYERS = [
    {"errors", "resources", "text", "words"},
    {"case"},
    {"meeting", "manor"},
    {"host"},
    {"rivals", "store"},
    {"table"},
    {"studio"},
    {"tui"},
    {"cli"},
]
LAYER_OF = {name: height for height, layer in enumerate(LAYERS) for name in layer}
HEAVY = {"onnxruntime", "chromadb", "openai", "textual", "numpy"}


def packages_imported_by(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            names = [f"{node.module}.{alias.name}" for alias in node.names]
        else:
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        yield from (name.split(".")[1] for name in names if name.startswith("solo_club."))


def modules():
    """Each module, with the name that it goes under in `LAYERS`."""
    for path in PACKAGE.rglob("*.py"):
        if not (name := path.relative_to(PACKAGE).parts[0].removesuffix(".py")).startswith("__"):
            yield name, path


def test_a_package_imports_only_from_the_layers_beneath_it():
    upward = [
        f"{path.relative_to(PACKAGE)} imports {imported}"
        for package, path in modules()
        for imported in packages_imported_by(path)
        if imported != package and LAYER_OF[imported] >= LAYER_OF[package]
    ]
    assert upward == []


@pytest.mark.parametrize(
    ("command", "unwanted"),
    [
        ("--help", HEAVY | {"pydantic", "yaml"}),
        ("cases", HEAVY | {"pydantic"}),
        ("check --quick the-tidy-burglar", HEAVY),
    ],
)
def test_quick_commands_import_nothing_heavy(command, unwanted, tmp_path, monkeypatch):
    monkeypatch.setenv("SOLO_CLUB_HOME", str(tmp_path))
    arguments = [sys.executable, "-X", "importtime", "-m", "solo_club", *command.split()]
    report = subprocess.run(arguments, capture_output=True, text=True, check=True).stderr
    imported = {line.split("|")[-1].strip().split(".")[0] for line in report.splitlines()}
    assert "solo_club" in imported
    assert not imported & unwanted


def test_the_first_screen_imports_no_model_or_client():
    code = "import sys, solo_club.tui.app, solo_club.tui.hall.home; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert HEAVY.intersection(imported) == {"textual"}
