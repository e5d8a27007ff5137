"""The files in fixtures/format-1 were written by release 0.1. Every later release must open them whole."""

import json
import shutil
from pathlib import Path

import pytest

from solo_club.case.reading import load_playable_case
from solo_club.meeting.detectives import READY_MADE
from solo_club.meeting.moves import Resign
from solo_club.store.book import Page, read_book
from solo_club.store.detectives import Roster, usual_detective
from solo_club.store.disputes import Disputes
from solo_club.store.files import StoreError, editing, read_stored
from solo_club.store.library import find_case
from solo_club.store.meetings import SavedMeeting
from solo_club.store.saves import SaveFile, unfinished_games
from solo_club.store.settings import Settings
from solo_club.studio.settling.staleness import History
from solo_club.studio.sharing.installing import Received
from solo_club.table.manor import SavedManor, resume_manor
from solo_club.table.opening import resume_meeting
from tests.fixtures.stored import FORMAT_1, STORED_FILES

MODELS = {
    "book": Page,
    "detectives.json": Roster,
    "disputes": Disputes,
    "received.json": Received,
    "saves": SaveFile,
    "settings.json": Settings,
    "studio": History,
}


@pytest.fixture(autouse=True)
def earlier_home(home):
    shutil.copytree(FORMAT_1, home)


def values(data, path=()):
    if not isinstance(data, dict | list):
        return {(path, data)}
    items = data.items() if isinstance(data, dict) else enumerate(data)
    return {value for key, item in items for value in values(item, (*path, key))}


@pytest.mark.parametrize("name", STORED_FILES)
def test_no_value_is_dropped_or_changed_on_opening(name, home):
    opened = read_stored(home / name, MODELS[Path(name).parts[0]])
    if isinstance(opened, SaveFile):
        opened.game = {"meeting": SavedMeeting, "manor": SavedManor}[opened.kind].model_validate(opened.game)
    assert values(json.loads((home / name).read_bytes())) <= values(json.loads(opened.model_dump_json()))


@pytest.mark.parametrize("name", STORED_FILES)
def test_a_newer_format_is_refused_untouched(name, home):
    newer = (home / name).read_bytes().replace(b'"format": 1', b'"format": 2', 1)
    (home / name).write_bytes(newer)
    with pytest.raises(StoreError, match="newer"), editing(home / name, MODELS[Path(name).parts[0]]):
        pass
    assert (home / name).read_bytes() == newer


def test_both_kinds_of_game_go_on(host):
    games = {game.kind: game.id for game in unfinished_games().games}
    with resume_meeting(games["meeting"], host) as table:
        assert [seat.strength is None for seat in table.view.seats] == [True, False, False]
        assert table.view.notebook.notes == ("Watch the stove.",)
        table.play(Resign())
    with resume_manor(games["manor"]) as manor:
        hand = [str(card) for card in manor.view(0).hand.cards]
        assert (manor.scene.turn, hand) == (6, ["3 of spades", "8 of spades"])


def test_the_case_its_finished_meeting_the_book_and_the_detective_open(home):
    (finished,) = (home / "saves" / "finished").iterdir()
    with resume_meeting(finished.stem) as table:
        assert table.view.reckoning
        assert table.meeting.case == load_playable_case(find_case("earlier-case"))
    assert [page.on_appeal for page in read_book().honours] == [True]
    assert usual_detective() == READY_MADE[1]
