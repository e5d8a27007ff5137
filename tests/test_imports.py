import ast
import subprocess
import sys
from pathlib import Path

import pytest

import solo_club

PACKAGE = Path(solo_club.__file__).parent
LAYERS = [{"case"}, {"meeting", "host", "manor"}, {"studio", "rivals", "store", "table"}, {"tui", "cli"}]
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


def test_every_package_has_its_layer():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} <= set(LAYER_OF)


def test_no_package_imports_from_a_layer_above_it():
    upward = [
        f"{path.relative_to(PACKAGE)} imports {imported}"
        for package, height in LAYER_OF.items()
        for path in (PACKAGE / package).rglob("*.py")
        for imported in packages_imported_by(path)
        if LAYER_OF.get(imported, 0) > height
    ]
    assert upward == []


def test_the_full_screen_does_not_import_the_commands():
    assert not [path for path in (PACKAGE / "tui").rglob("*.py") if "cli" in packages_imported_by(path)]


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
