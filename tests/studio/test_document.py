import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solo_club.case.model import Element
from solo_club.case.reading import load_case, read_case_text
from solo_club.studio.writing import document as document_module
from solo_club.studio.writing.document import Document, EditError
from solo_club.studio.writing.editing import (
    tidied,
    value_at,
    with_items,
    with_items_swapped,
    with_value,
    without_item,
)
from solo_club.studio.writing.patching import case_text, patch
from solo_club.studio.writing.starting import start_case

KILN = (Path(__file__).parents[1] / "case" / "the-cold-kiln.yaml").read_text(encoding="utf-8")
ODDLY_LAID_OUT = """\
# one
---
Format: 1
Title: 'Odd'  # two
statement: >-  # three
   Folded, with a
   # that is text.

# four
solution: "Split
  in two."
cast:
- intro: First.  # five
  name: Ann
  aliases:
  - Annie  # six
-
  name: Bob
places: [{name: the yard}]
Elements:
    Where when: {truth: Here., decoys: [There.,  # seven
       Yonder.]}
    who:
facts:
    - One.  # eight
    # nine
    - |
      Two
      lines.
    - Three,
      continued.
clues:
- points_to: [who]  # ten
  text: A clue.
rulings:
tutorial: no
"""


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "kiln.yaml"
    path.write_text(KILN, encoding="utf-8")
    return path


def put(document, path, value):
    document.change(str(path[-1]), lambda case: with_value(case, path, value))


def edit_outside(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def test_a_change_touches_only_its_own_line(path):
    put(Document(path), ("elements", "what", "asks"), "Was it: murder?")
    wanted = KILN.replace("What sort of death was it?", '"Was it: murder?"')
    assert path.read_text(encoding="utf-8") == wanted


texts = st.one_of(
    st.text("ab Z:#-'\"[]{},&*!|>%@`\\\n\t?.é“”\u00a0\x1b\u2028😀", max_size=12),
    st.sampled_from(["no", "null", "~", "1893", "a #4", "- x", "A, b.", "---", "x\n\n# y", "B", "c."]),
)
LISTS = [("facts",), ("rulings", "facts"), ("cast", 0, "aliases"), ("elements", "where_when", "decoys")]
TEXTS = [
    ("title",),
    ("statement",),
    ("solution",),
    ("author",),
    ("cast", 0, "intro"),
    ("elements", "who", "asks"),
]
edits = st.one_of(
    st.tuples(st.just(with_value), st.sampled_from(TEXTS), texts),
    st.tuples(st.sampled_from([with_value, with_items]), st.sampled_from(LISTS), st.lists(texts, max_size=3)),
    st.tuples(st.just(with_items), st.just(("places",)), texts.map(lambda text: [{"name": text}])),
    st.tuples(
        st.just(with_items), st.just(("probes",)), texts.map(lambda t: [{"question": t, "answer": "no"}])
    ),
    st.tuples(
        st.just(without_item), st.sampled_from([("facts",), ("places",), ("clues",)]), st.integers(0, 2)
    ),
    st.tuples(st.just(with_items_swapped), st.just(("cast",)), st.just(0), st.just(1)),
    st.tuples(st.just(with_value), st.just(("cast", 0, "intro")), st.none()),
    st.tuples(st.just(with_value), st.just(("tutorial",)), st.booleans()),
)


@settings(max_examples=300)
@given(st.sampled_from([KILN, ODDLY_LAID_OUT]), st.lists(edits, min_size=1, max_size=4))
def test_any_edits_read_back_as_made_and_keep_every_comment(text, steps):
    comments = [
        line[line.index("# ") :] for line in text.splitlines() if "# " in line and "is text" not in line
    ]
    case = read_case_text(text).case
    for change, *arguments in steps:
        wanted = tidied(change(case, *arguments))
        text = patch(text, case, wanted)
        case = read_case_text(text).case
        assert case == wanted, text
    assert [comment for comment in comments if comment not in text] == []
    assert read_case_text(case_text(case)).case == case


def test_a_new_case_is_filled_in_under_its_comments():
    document = Document(start_case("Room #4: the “Rest”"))
    put(document, ("elements", "how", "decoys"), ["By post."])
    document.change("clue", lambda case: with_items(case, ("clues",), [{"text": "Mud."}]))
    case = load_case(document.path)
    assert (document.path.name, case.title) == ("room-4-the-rest.yaml", 'Room #4: the "Rest"')
    assert case.elements[Element.HOW].decoys == ("By post.",)
    assert document.text.endswith("`points_to`.\nclues:\n  - text: Mud.\n")
    assert start_case("Room 4 the rest").name == "room-4-the-rest-2.yaml"


def test_windows_line_ends_and_permissions_are_kept(path):
    path.write_bytes(KILN.replace("\n", "\r\n").encode("utf-16"))
    path.chmod(0o664)
    mode = path.stat().st_mode
    put(Document(path), ("difficulty",), 3)
    assert path.read_bytes() == KILN.replace("difficulty: 2", "difficulty: 3").replace("\n", "\r\n").encode()
    assert path.stat().st_mode == mode


def test_undo_and_redo_restore_the_file_exactly(path):
    document = Document(path)
    document.change("the removal", lambda case: without_item(case, ("cast",), 0))
    changed = path.read_text(encoding="utf-8")
    assert document.undo() == "the removal"
    assert path.read_text(encoding="utf-8") == KILN
    with pytest.raises(EditError, match="nothing to undo"):
        document.undo()
    document.redo()
    assert path.read_text(encoding="utf-8") == changed


def test_an_outside_edit_survives_a_change_and_its_undoing(path):
    document = Document(path)
    edit_outside(path, "cast:\n", "cast:\n  - name: A Stranger\n")
    put(document, ("cast", 1, "intro"), "His heiress.")
    assert [person.intro for person in load_case(path).cast] == [
        None,
        "A potter of some repute.",
        "His heiress.",
    ]
    document.undo()
    assert [person.intro for person in load_case(path).cast] == [
        None,
        "A potter of some repute.",
        "His niece.",
    ]
    assert document.outside_edits == 1


def test_a_clash_keeps_the_outside_edit_and_a_copy_of_ours(path):
    document = Document(path)
    edit_outside(path, "The Cold Kiln", "Theirs")
    put(document, ("title",), "Ours")
    assert load_case(path).title == document.case.title == "Theirs"
    assert load_case(document.rescued[0]).title == "Ours"
    with pytest.raises(EditError, match="another editor"):
        document.undo()


def test_a_key_added_on_both_sides_is_a_clash(path):
    document = Document(path)
    edit_outside(path, "format: 1\n", "format: 1\nsuggested_purse: 40\n")
    put(document, ("suggested_purse",), 25)
    assert load_case(path).suggested_purse == 40
    assert load_case(document.rescued[0]).suggested_purse == 25


def test_an_outside_edit_that_cannot_be_decoded_is_left_alone(path):
    document = Document(path)
    path.write_bytes(KILN.encode("cp1252"))
    put(document, ("title",), "Ours")
    assert "UTF-8" in document.problem
    assert path.read_bytes() == KILN.encode("cp1252")


def test_a_failed_save_is_reported_and_tried_again(path, monkeypatch):
    def full_disk(path, data):
        raise OSError(28, "No space left on device")

    document = Document(path)
    with monkeypatch.context() as broken:
        broken.setattr(document_module, "write_atomically", full_disk)
        put(document, ("title",), "Kept")
    assert "No space" in document.problem
    assert path.read_text(encoding="utf-8") == KILN
    document.sync()
    assert (document.problem, load_case(path).title) == (None, "Kept")


def test_a_read_only_file_is_left_alone_and_the_work_is_rescued(path):
    path.chmod(0o444)
    document = Document(path)
    put(document, ("title",), "Kept")
    document.close()
    assert "read-only" in document.problem
    assert (path.read_text(encoding="utf-8"), load_case(document.rescued[0]).title) == (KILN, "Kept")


def test_faulty_source_is_saved_but_holds_up_the_forms(path):
    document = Document(path)
    document.retype(KILN.replace("facts:", "fatcs:"))
    assert "fatcs" in path.read_text(encoding="utf-8")
    with pytest.raises(EditError, match=r"line 42.*`facts`"):
        put(document, ("title",), "New")


def test_a_change_past_the_limits_is_refused(path):
    with pytest.raises(EditError, match="10,000"):
        put(Document(path), ("facts",), [f"Fact {n}." for n in range(10_001)])
    assert path.read_text(encoding="utf-8") == KILN


def test_leads_follow_their_clues():
    case = with_items(read_case_text(KILN).case, ("leads",), [{"question": "Q?", "after_clues": [1, 2, 4]}])
    assert without_item(case, ("clues",), 1).leads[0].after_clues == (1, 3)
    assert with_items_swapped(case, ("clues",), 3, 2).leads[0].after_clues == (1, 2, 3)


WRITER = """
import sys, itertools, pathlib
from solo_club.studio.writing.document import Document
from solo_club.studio.writing.editing import with_items
document = Document(pathlib.Path(sys.argv[1]))
for n in itertools.count(len(document.case.facts)):
    document.change("fact", lambda case: with_items(case, ("facts",), [f"Fact {n}."]))
    print(f"Fact {n}.", flush=True)
"""


@pytest.mark.parametrize("saves", [1, 7])
def test_a_kill_loses_no_acknowledged_edit(path, saves):
    with subprocess.Popen([sys.executable, "-c", WRITER, path], stdout=subprocess.PIPE, text=True) as writer:
        acknowledged = [writer.stdout.readline().strip() for _ in range(saves)]
        writer.kill()
    assert set(acknowledged) <= set(value_at(load_case(path), ("facts",)))
