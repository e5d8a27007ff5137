import json
from html.parser import HTMLParser

import jsonschema
import pytest
import yaml

from solo_club.case.reading import load_case
from solo_club.studio.sharing.installing import received_slugs


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.text, self.tags = "", set()
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


def test_new_starts_a_draft_from_a_title(club, home):
    result = club("new", "The", "Café: Closed")
    path = home / "cases" / "the-cafe-closed.yaml"
    assert (result.status, result.out.strip()) == (0, str(path))
    assert load_case(path).title == "The Café: Closed"
    assert "The Café: Closed (draft)" in club("cases").out


def test_new_takes_a_path_and_never_overwrites(club, tmp_path):
    path = tmp_path / "my cases" / "the-wet-hat.yaml"
    assert club("new", path).status == 0
    assert load_case(path).title == "The Wet Hat"
    path.write_text("mine")
    again = club("new", path)
    assert (again.status, path.read_text()) == (1, "mine")
    assert "already exists" in again.err


@pytest.mark.parametrize(("command", "cause"), [(["new"], "title"), (["write", "kiln"], "terminal")])
def test_the_studio_needs_a_terminal(club, command, cause):
    result = club(*command)
    assert result.status == 2
    assert cause in result.err


def test_the_handout_holds_no_secret_and_the_host_sheet_holds_all(club, kiln, tmp_path):
    sheet, handout = (
        Page(tmp_path / name) for name in club("export", "kiln", "--to", tmp_path).out.splitlines()
    )
    case = load_case(kiln)
    secrets = [case.solution, "the killer", "lead glaze", "the victim", *case.facts, *case.rulings.falsehoods]
    secrets += [*case.false_premises, *case.misleading, *(clue.text for clue in case.clues)]
    secrets += [text for element in case.elements.values() for text in (element.truth, *element.decoys)]
    assert [secret for secret in secrets if secret not in sheet.text] == []
    assert [secret for secret in secrets if secret in handout.text] == []
    assert all(shown in handout.text for shown in ("bolted", "His niece.", "What sort of death was it?"))


def test_each_claim_on_the_host_sheet_has_its_answer_beside_it(club, kiln, tmp_path):
    sheet = Page(tmp_path / club("export", "kiln", "--to", tmp_path).out.splitlines()[0])
    ruled = ["YesMiss Tace made", "Yes (?)Mr Brandé was alone", "NoThe doctor lied.", "—the weather"]
    assert [claim for claim in ruled if claim not in sheet.text] == []


def test_markup_in_a_case_stays_text_on_its_sheets(club, kiln, tmp_path):
    markup = "</title><script>x</script> &amp; <img src=x>"
    text = kiln.read_text(encoding="utf-8")
    kiln.write_text(text.replace("The Cold Kiln", markup).replace("His niece.", markup), encoding="utf-8")
    for name in club("export", "kiln", "--to", tmp_path).out.splitlines():
        page = Page(tmp_path / name)
        assert not page.tags & {"script", "img"}
        assert f"Miss Orla Tace: {markup}" in page.text


def test_a_sent_case_is_installed_once_and_replaces_nothing(club, kiln, tmp_path):
    sent = tmp_path / "Kiln.yaml"
    mine = kiln.read_text(encoding="utf-8")
    sent.write_text(mine.replace("The Cold Kiln", "The Warm Kiln"), encoding="utf-16")
    first, second = club("install", sent), club("install", sent)
    assert (first.out, second.out, received_slugs()) == ("kiln-2\n", "kiln-2\n", ["kiln-2"])
    assert ("is now" in first.err, "was already" in second.err, "Tace" in first.err) == (True, True, False)
    assert kiln.read_text(encoding="utf-8") == mine
    assert club("ask", "kiln-2", "Did Miss Tace make the tea?").out == "yes\n"


def test_a_faulty_case_is_refused_without_its_secrets(club, kiln, tmp_path):
    sent = tmp_path / "sent.yaml"
    sent.write_text(kiln.read_text(encoding="utf-8").replace("made the tea.", "said: I did it."), "utf-8")
    result = club("install", sent)
    assert (result.status, received_slugs()) == (1, [])
    assert "colon" in result.err
    assert "Tace" not in result.err


def test_the_schema_passes_sound_files_and_refuses_faults(club, kiln, tmp_path):
    schema = json.loads(club("schema").out)
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(schema)
    club("new", tmp_path / "draft.yaml")
    assert validator.is_valid(yaml.safe_load((tmp_path / "draft.yaml").read_text(encoding="utf-8")))
    text = kiln.read_text(encoding="utf-8")
    assert validator.is_valid(yaml.safe_load(text))
    for old, new in [("facts:", "fatcs:"), ("  why:", "  whence:"), ("difficulty: 2", "difficulty: 6")]:
        assert not validator.is_valid(yaml.safe_load(text.replace(old, new)))
    assert "Example:" in schema["properties"]["statement"]["description"]
