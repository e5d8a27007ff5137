import asyncio
import threading
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest
from textual import events
from textual.widgets import Static

from solo_club.case.model import Answer, Element
from solo_club.case.reading import load_case
from solo_club.errors import ClubError
from solo_club.host.backend import ElementFindings
from solo_club.host.opening import HostSettings
from solo_club.store.disputes import DisputedAnswer, DisputedGrade, add_dispute
from solo_club.studio.assistant.suggestions import Suggestion
from solo_club.studio.writing.document import Document
from solo_club.studio.writing.played import read_played
from solo_club.tui.dialogs import Confirm
from solo_club.tui.studio import assisting, playtesting, watch
from solo_club.tui.studio.desk import Desk
from solo_club.tui.studio.shelf import Shelf
from solo_club.tui.studio.steps import STEPS
from solo_club.words import tidy
from tests.fixtures.scripted import CASE_PATH, ScriptedBackend, ScriptedHost
from tests.tui.driving import LARGE, SMALL, picture

KILN = (Path(__file__).parents[2] / "case" / "the-cold-kiln.yaml").read_text(encoding="utf-8")
MARKUP = "[/] [@click=app.quit]x [b"


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "kiln.yaml"
    path.write_text(KILN, encoding="utf-8")
    return path


@pytest.fixture
def desk(club, path):
    return lambda **options: club(lambda: Desk(Document(path)), **options).run_test(size=SMALL)


def shown(pilot):
    return " ".join(" ".join(str(text.content) for text in pilot.app.screen.query(Static)).split())


async def until(pilot, condition):
    async with asyncio.timeout(20):
        while not (condition in shown(pilot) if isinstance(condition, str) else condition()):
            await pilot.pause(0.02)


async def write(pilot, text, *keys):
    """Pastes, since each key pressed would wait for the screen."""
    await pilot.pause()
    editor = pilot.app.focused
    editor.insert(text) if hasattr(editor, "document") else editor.insert_text_at_cursor(text)
    await pilot.press(*keys)


async def go(pilot, name):
    await pilot.pause()
    await pilot.app.screen.open(next(step for step in STEPS if step.name == name))
    await pilot.pause()


def edit(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


async def test_a_case_is_written_in_the_forms_before_the_host_has_come(club, home):
    downloaded = threading.Event()

    def slow_host(case, settings, report):
        downloaded.wait(30)
        return ScriptedHost(case)

    async with club(Shelf, open_host=slow_host).run_test(size=SMALL) as pilot:
        await pilot.press("enter")
        await write(pilot, "The Wet Hat", "enter")
        await until(pilot, "Set a puzzle")
        await write(pilot, "A hat: wet.", "ctrl+n")
        await write(pilot, "Ann Lee dropped the hat. The pond was deep.", "ctrl+n", "a")
        await write(pilot, "Ann Lee", "enter")
        await write(pilot, "A milliner.", "enter")
        await write(pilot, 'the girl, "Annie, dear"')
        await go(pilot, "Who")
        await write(pilot, "Ann Lee did it.", "enter", "enter")
        await write(pilot, "The vicar did it.\n\nNobody did it.")
        await go(pilot, "Facts")
        await pilot.click("#offer0")
        await until(pilot, "1 of 2")
        await pilot.press("a", "r")
        await go(pilot, "Title page")
        await pilot.press("tab", "M", "e", "ctrl+q")
    downloaded.set()
    case = load_case(home / "cases" / "the-wet-hat.yaml")
    assert (case.statement, case.facts, case.author) == ("A hat: wet.", ("Ann Lee dropped the hat.",), "Me")
    assert (case.cast[0].intro, case.cast[0].aliases) == ("A milliner.", ("the girl", "Annie, dear"))
    assert case.elements[Element.WHO].decoys == ("The vicar did it.", "Nobody did it.")


async def test_looking_at_every_step_changes_nothing_and_markup_stays_text(desk, path):
    for old in ("The Cold Kiln", "the pottery\n", "His gums were lined with blue.", "A name  "):
        edit(path, f": {old}", f': "{MARKUP}"' + ("\n" if old.endswith("\n") else "  "))
    before = path.read_bytes()
    async with desk() as pilot:
        for step in STEPS:
            assert pilot.app.screen.step is step
            assert pilot.app.focused in pilot.app.screen.page.query("*")
            await pilot.press("ctrl+n")
        assert MARKUP in shown(pilot)
    assert path.read_bytes() == before


async def test_saving_never_disturbs_the_typing(desk, path):
    async with desk() as pilot:
        await go(pilot, "Facts")
        area = pilot.app.focused
        area.move_cursor((0, 0))
        area.insert("The “cup” ")
        await until(pilot, lambda: load_case(path).facts[0] == 'The "cup" Miss Tace made the tea.')
        await pilot.pause()
        assert (area.cursor_location, area.text[:10]) == ((0, 10), "The “cup” ")


async def test_clues_are_ticked_moved_and_removed(desk, path):
    async with desk() as pilot:
        await go(pilot, "Clues")
        await pilot.press("enter", "tab", "tab", "home", "space", "end", "space")
        pilot.app.screen.page.list.focus()
        await pilot.press("plus", "up", "x")
    first, second, *_ = load_case(path).clues
    assert (first.text, first.points_to) == ("His gums were lined with blue.", (Element.HOW, Element.WHO))
    assert second.text == "One cup had been washed twice."


async def test_a_person_is_renamed_everywhere_and_back_again(desk, path):
    async with desk() as pilot:
        await go(pilot, "Cast")
        await pilot.press("down", "r", "backspace")
        await write(pilot, "Miss Una Bell", "enter")
        assert "Tace" not in path.read_text(encoding="utf-8")
        assert pilot.app.screen.page.fields[1].entered == "Miss Bell, the potter's niece"
        await pilot.press("ctrl+z")
    assert path.read_text(encoding="utf-8") == KILN


async def test_a_renaming_owns_to_the_other_names_that_it_leaves(desk):
    async with desk() as pilot:
        await go(pilot, "Cast")
        await pilot.press("down", "r", "backspace")
        await write(pilot, "Miss Una Bell", "enter")
        [notice] = pilot.app._notifications
    assert "stay as they were: the potter's niece." in notice.message


async def test_a_person_is_added_straight_from_the_list_of_steps(desk, path):
    async with desk() as pilot:
        await go(pilot, "Cast")
        await pilot.press("escape", "ctrl+o")
        await write(pilot, "Mrs Ash", "enter")
    assert load_case(path).cast[-1].name == "Mrs Ash"


async def test_keys_that_follow_an_escape_at_once_stay_out_of_the_text(desk, path):
    async with desk() as pilot:
        await go(pilot, "Solution")
        for key in ("escape", "n", "i"):
            pilot.app.post_message(events.Key(key, None))
        await until(pilot, lambda: pilot.app.screen.steps.has_focus)
        await pilot.pause()
    assert path.read_text(encoding="utf-8") == KILN


async def test_escape_closes_a_menu_or_the_host_before_it_leaves_the_page(desk):
    async with desk() as pilot:
        await go(pilot, "Title page")
        await pilot.press("tab", "tab", "enter", "escape")
        page = pilot.app.screen.page
        assert (pilot.app.focused, pilot.app.focused.expanded) == (page.fields[2].editor, False)
        await pilot.press("f2", "escape")
        assert (page.has_focus_within, pilot.app.screen.trying.display) == (True, False)


async def test_typing_is_merged_with_an_outside_edit(desk, path):
    async with desk() as pilot:
        await go(pilot, "Cast")
        pilot.app.screen.page.fields[0].area.insert(" And rich.")
        edit(path, "cast:\n", "cast:\n  - name: A Stranger\n")
        await until(pilot, lambda: len(pilot.app.screen.case.cast) == 3)
    assert [person.intro for person in load_case(path).cast][:2] == [
        None,
        "A potter of some repute. And rich.",
    ]


async def test_a_fault_in_the_source_is_shown_and_holds_up_the_forms(desk, path):
    edit(path, "facts:", "fatcs:")
    async with desk() as pilot:
        await until(pilot, "`fatcs` is not a key")
        area = pilot.app.screen.page.area
        assert area.cursor_location == (41, 0)
        area.replace("facts", (41, 0), (41, 5))
        await pilot.press("ctrl+n")
        assert pilot.app.screen.step.name == "Statement"
    assert path.read_text(encoding="utf-8") == KILN


async def test_a_finding_leads_to_both_its_places(desk, path):
    edit(path, "[Miss Tace, ", "[the victim, Miss Tace, ")
    async with desk() as pilot:
        screen = pilot.app.screen
        await until(pilot, lambda: screen.checks.findings)
        await pilot.press("f8")
        await until(pilot, "also names")
        assert pilot.app.focused.text.startswith("the victim, Miss Tace")
        await go(pilot, "Check")
        await pilot.press("o")
        await until(pilot, lambda: getattr(pilot.app.focused, "text", "") == "the potter, the victim")


async def test_an_element_with_no_clue_is_told_so_and_leads_to_the_clues(desk, path):
    edit(path, "[where_when, who]", "[who]")
    async with desk() as pilot:
        await until(pilot, lambda: pilot.app.screen.checks.findings)
        await pilot.press("f8")
        await until(pilot, "No clue points to")
        await go(pilot, "Check")
        await pilot.press("o")
        await until(pilot, lambda: pilot.app.screen.step.name == "Clues")


async def test_a_warning_is_marked_as_intended(desk, path):
    edit(path, "[where_when, who]", "[who]")
    async with desk() as pilot:
        checks = pilot.app.screen.checks
        await until(pilot, lambda: checks.findings)
        first = checks.findings[0]
        await go(pilot, "Check")
        await pilot.press("i")
        await until(pilot, lambda: first not in checks.findings)
    assert load_case(path).intended == (first.mark,)


async def test_an_answer_is_corrected_and_then_approved(desk, path):
    async with desk() as pilot:
        await pilot.press("f2")
        await write(pilot, "Did Miss Tace steal a key?", "enter")
        await until(pilot, "I cannot rule")
        await pilot.press("f4", "e", "n", "backspace", "enter", "y")
        await until(pilot, "Yes. Given as true: Miss Tace stole a key.")
        await pilot.press("f3", "tab")
        await write(pilot, "It was murder.", "enter")
        await until(pilot, "1 of 5 right. ✓ What")
    case = load_case(path)
    assert case.rulings.facts == ("Miss Tace stole a key.",)
    assert (case.probes[-1].question, case.probes[-1].answer) == ("Did Miss Tace steal a key?", Answer.YES)


async def test_a_host_that_failed_is_tried_again_at_the_next_question(desk):
    failures = [ClubError("No network.")] * 2

    def flaky(case, settings, report):
        if failures:
            raise failures.pop()
        return ScriptedHost(case)

    async with desk(open_host=flaky) as pilot:
        await pilot.press("f2")
        await write(pilot, "Was it suicide?", "enter")
        await until(pilot, "No network.")
        await write(pilot, "Did Miss Tace make the tea?", "enter")
        await until(pilot, "Yes. Given as true")


async def test_one_key_settles_a_question_and_another_takes_it_back(desk, path):
    async with desk() as pilot:
        await go(pilot, "Settle")
        await until(pilot, "The host now says")
        proposal = pilot.app.screen.page.proposal
        await pilot.press("i")
        assert ScriptedHost(load_case(path)).ask(proposal.question).answer is Answer.NO_IMPORTANCE
        await pilot.press("u")
        assert pilot.app.screen.page.proposal == proposal
    assert path.read_text(encoding="utf-8") == KILN


async def test_the_full_check_waits_for_settling_and_then_resumes(desk, monkeypatch):
    async with desk() as pilot:
        await go(pilot, "Settle")
        await until(pilot, "The host now says")
        monkeypatch.setattr(watch, "PAUSE_BEFORE_FULL_CHECK", 0)
        await pilot.press("i")
        await until(pilot, lambda: not any(worker.group == "checks" for worker in pilot.app.workers))
        assert not pilot.app.screen.checks.is_full
        await go(pilot, "Check")
        await until(pilot, "The host has read it through")


async def test_a_friends_dispute_becomes_a_ruling(desk, path):
    dispute = DisputedAnswer(question="Was the cup blue?", answer=Answer.UNSURE, comment=MARKUP)
    sent = add_dispute("kiln", "The Cold Kiln", dispute)
    async with desk() as pilot:
        await go(pilot, "From play")
        await pilot.press("f")
        pilot.app.screen.query_one("Input").focus()
        await write(pilot, f"'{sent}' ", "enter")
        await until(pilot, MARKUP)
        await pilot.press("n")
        await until(pilot, "Bring in a friend's")
    assert load_case(path).rulings.falsehoods[-1] == "The cup was blue."


async def test_a_follow_up_from_play_shows_its_claim_and_can_be_reworded(desk, path):
    dispute = DisputedAnswer(question="And Miss Tace?", previous="Did Brandé see anything?", answer=Answer.NO)
    async with desk() as pilot:
        pilot.app.screen.to_review += read_played(add_dispute("kiln", "The Cold Kiln", dispute)).questions
        await go(pilot, "From play")
        await until(pilot, "It followed: Did Brandé see anything? It claims: Miss Tace saw something.")
        await pilot.press("e", "end", "backspace")
        await write(pilot, " ", *"eerie.", "enter", "y")
        await until(pilot, "Bring in a friend's")
    assert load_case(path).rulings.facts == ("Miss Tace saw something eerie.", "Miss Tace saw something.")


def literal_host(case, settings, report):
    """Finds a required sentence only where the deduction has it word for word."""
    backend = ScriptedBackend()
    backend.judge_deduction = lambda deduction: {
        element: ElementFindings(tuple(tidy(sentence) in deduction for sentence in text.required))
        for element, text in case.elements.items()
    }
    return ScriptedHost(case, backend)


@pytest.fixture
def disputed_grade(path):
    requires = "    requires: [It was done in the kitchen., It was done at breakfast.]\n"
    edit(path, "kitchen at breakfast.\n", f"kitchen at breakfast.\n{requires}")
    deduction = "What: Mr Brandé was murdered.\nWhere and when: It was done in the kitchen.\nWho: Miss Tace"
    right = (Element.WHAT, Element.WHO)
    dispute = DisputedGrade(
        deduction=deduction,
        right=right,
        expected=(*right, Element.WHERE_WHEN),
        comment="Nothing gives the hour.",
    )
    add_dispute("kiln", "The Cold Kiln", dispute)


async def review(pilot):
    await go(pilot, "From play")
    await pilot.press("h")
    await until(pilot, "of 5 right")


async def test_a_disputed_grade_leads_to_the_sentence_that_was_missed(desk, path, disputed_grade):
    async with desk(open_host=literal_host) as pilot:
        await review(pilot)
        assert "✗ Where and when. Not said: It was done at breakfast." in shown(pilot)
        await pilot.press("enter")
        await until(
            pilot, lambda: getattr(pilot.app.focused, "selected_text", "") == "It was done at breakfast."
        )
        await pilot.press("delete", "escape")
        await until(pilot, "3 of 5 right. ✓ What, Where and when, Who")
        await pilot.press("enter")
        await until(pilot, "Bring in a friend's")
    assert load_case(path).elements[Element.WHERE_WHEN].requires == ("It was done in the kitchen.",)


async def test_a_number_leads_from_a_disputed_grade_to_any_element(desk, disputed_grade):
    async with desk(open_host=literal_host) as pilot:
        await review(pilot)
        await pilot.press("y", "3")
        await until(pilot, lambda: pilot.app.screen.step.name == "Why")
        await until(pilot, "Just the insight")
        assert pilot.app.focused.parent.path == ("elements", "why", "requires")


async def test_the_playtest_is_charted(desk, path, monkeypatch):
    monkeypatch.setattr(playtesting, "GAMES", 2)
    path.write_bytes(CASE_PATH.read_bytes())
    async with desk() as pilot:
        await go(pilot, "Playtest")
        await pilot.press("enter")
        await until(pilot, "of 2 meetings")
        assert "█" * playtesting.BAR_WIDTH in shown(pilot)


async def test_a_shared_copy_can_be_installed_and_is_not_opened_unawares(club, desk, home):
    async with desk() as pilot:
        await go(pilot, "Share")
        await pilot.press("enter")
    async with club(Shelf).run_test(size=SMALL) as pilot:
        await pilot.press("down", "enter")
        pilot.app.screen.query_one("Input").focus()
        await write(pilot, str(home / "shared" / "kiln.yaml"), "enter")
        await until(pilot, "is now among the cases")
        await pilot.press("escape", "end", "enter")
        await until(pilot, lambda: isinstance(pilot.app.screen, Confirm))
    assert (home / "cases" / "kiln.yaml").read_text(encoding="utf-8") == KILN


async def test_a_chat_models_draft_and_suggestions_wait_to_be_accepted(club, home, path, monkeypatch):
    asked = []

    def suggest(case, topic, rejected):
        asked.append(list(rejected))
        return [Suggestion(("facts",), text, "Fact") for text in ("One.", "Two.")]

    def draft(premise, report):
        return SimpleNamespace(case=load_case(path), text=KILN, findings=[])

    assistant = SimpleNamespace(suggest=suggest, draft=draft, describe=lambda: "m", cancel=lambda: None)
    monkeypatch.setattr(assisting, "Assistant", lambda settings: assistant)
    app = club(Shelf)
    app.host_settings = HostSettings(model="m")
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("down", "enter")
        await write(pilot, "A potter dies.", "ctrl+s")
        await until(pilot, "found dead beside a kiln")
        assert not (home / "cases").exists()
        await pilot.press("y")
        await until(pilot, "Set a puzzle")
        await go(pilot, "Facts")
        await pilot.click("#offer1")
        await until(pilot, "1 of 2")
        await pilot.press("r", "e")
        await pilot.press("backspace")
        await write(pilot, " more.", "enter")
        await until(pilot, lambda: isinstance(pilot.app.screen, Desk))
        assert pilot.app.screen.rejected == ["One.", "Two."]
    assert asked == [[]]
    assert load_case(home / "cases" / "the-cold-kiln.yaml").facts[2:] == ("Two more.",)


@pytest.mark.parametrize(
    ("steps", "size"),
    [
        pytest.param([partial(go, name="Cast")], SMALL, id="cast"),
        pytest.param(["ctrl+t", partial(go, name="Who")], LARGE, id="element-large-light"),
        pytest.param([review], SMALL, id="disputed-grade"),
    ],
)
def test_pictures(club, snap_compare, path, disputed_grade, steps, size):
    async def host_has_come(pilot):
        await until(pilot, lambda: isinstance(pilot.app.screen, Desk) and pilot.app.screen.hosts.are_ready)

    app = club(lambda: Desk(Document(path)), open_host=literal_host)
    assert snap_compare(app, terminal_size=size, run_before=picture(host_has_come, *steps))
