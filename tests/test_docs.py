"""The manual's links lead somewhere, its commands are accepted, and its limits are the program's."""

import importlib.util
import re
import shlex
from pathlib import Path

import pytest

from solo_club.case import reading, source, tree
from solo_club.cli import build_parser
from solo_club.host import host
from solo_club.meeting import checking, detectives
from solo_club.studio.assistant import drafting
from solo_club.studio.writing import played

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCED = re.compile(r"^ *```.*?\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
OUR_COMMAND = re.compile(r"(?:^|\| |uv run )(?:solo-club|python3 run\.py(?! test| uv))( [^|<>]*|$)")
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return FENCED.sub("", page.read_text(encoding="utf-8"))


def fenced_lines(page):
    return "".join(FENCED.findall(page.read_text(encoding="utf-8"))).replace("\\\n", "").splitlines()


def commands_in(lines):
    return [
        shlex.split(found[1], comments=True) for line in lines if (found := OUR_COMMAND.search(line.strip()))
    ]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@every_page
def test_links_resolve(page):
    broken = []
    for link in re.findall(r"\]\((?!https?:)([^) ]+)\)", prose(page)):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


@every_page
def test_commands_to_paste_are_accepted(page):
    for words in commands_in(fenced_lines(page)):
        if "--help" not in words:
            assert build_parser().parse_args(words).run


@every_page
def test_commands_named_in_passing_exist_with_their_flags(page, capsys):
    for words in commands_in(re.findall(r"`([^`]+)`", prose(page))):
        name = [word for word in words[:1] if word[0].islower()]
        with pytest.raises(SystemExit) as stop:
            build_parser().parse_args([*name, "--help"])
        flags = re.compile(r"--[a-z-]+")
        assert stop.value.code == 0
        assert set(flags.findall(" ".join(words))) <= set(flags.findall(capsys.readouterr().out))


@every_page
def test_modules_to_run_exist_with_their_flags(page):
    for line in [*fenced_lines(page), *re.findall(r"`([^`]+)`", prose(page))]:
        if found := re.search(r"python3? -m ((?:benchmarks|tests|training)[a-z_.]*)\b(?<!\.)(.*)", line):
            spec = importlib.util.find_spec(found[1])
            assert spec, line
            file = Path(spec.origin)
            code = (file.with_name("__main__.py") if spec.submodule_search_locations else file).read_text(
                "utf-8"
            )
            code += (ROOT / "solo_club" / "cli" / "hosting.py").read_text("utf-8") * (
                "add_host_flags" in code
            )
            assert [flag for flag in re.findall(r"--[a-z-]+", found[2]) if f'"{flag}"' not in code] == [], (
                line
            )


def test_the_search_finds_the_commands():
    assert ["play", "the-tidy-burglar", "--purse", "25", "--clock", "off"] in commands_in(
        fenced_lines(ROOT / "docs" / "commands.md")
    )


@pytest.mark.parametrize(
    ("row", "figure"),
    [
        ("A question", host.MAX_QUESTION_LENGTH),
        ("A deduction", host.MAX_DEDUCTION_LENGTH),
        ("A note", checking.MAX_NOTE_LENGTH),
        ("A cliché", detectives.MAX_CLICHE_LENGTH),
        ("A case file", source.MAX_FILE_BYTES // 10**6),
        ("A case file", tree.MAX_VALUES),
        ("A case file", tree.MAX_DEPTH),
        ("The claims", reading.MAX_CLAIMS),
        ("A premise", drafting.MAX_PREMISE_LENGTH),
        ("A friend's", played.MAX_FILE_BYTES // 10**6),
    ],
)
def test_a_stated_limit_is_the_programs(row, figure):
    assert re.search(rf"^\| {row}.* {figure:,} ", prose(ROOT / "docs" / "limits.md"), re.MULTILINE)
