from contextlib import closing

import numpy as np
import pytest

from solo_club.studio.checks import memory
from solo_club.studio.checks.memory import FILE, Memory


def recall(folder, texts, model="judge"):
    """The lengths of the texts, and which of them had to be worked out."""
    worked = []

    def work_out(new):
        worked.extend(new)
        return np.array([[len(text)] for text in new], np.float32)

    with closing(Memory(folder)) as kept:
        return [int(value[0]) for value in kept.recall(model, texts, work_out)], worked


def test_only_new_texts_or_a_new_model_cost_work(tmp_path):
    assert recall(tmp_path, ["a", "secret", "a"]) == ([1, 6, 1], ["a", "secret"])
    assert recall(tmp_path, ["secret", "cc"]) == ([6, 2], ["cc"])
    assert recall(tmp_path, ["cc"], "retrained") == ([2], ["cc"])
    assert b"secret" not in (tmp_path / FILE).read_bytes()


@pytest.mark.parametrize(
    "damage", [lambda _: b"not a database" * 99, lambda data: data[:4096] + b"\xff" * 8192]
)
def test_a_damaged_file_is_begun_again(damage, tmp_path):
    recall(tmp_path, ["a"])
    (tmp_path / FILE).write_bytes(damage((tmp_path / FILE).read_bytes()))
    assert [recall(tmp_path, ["a"]) for _ in range(3)] == [([1], ["a"]), ([1], ["a"]), ([1], [])]


def test_a_folder_that_cannot_be_written_only_costs_time(tmp_path):
    assert recall(tmp_path / "absent", ["a"]) == ([1], ["a"])


def test_the_oldest_outputs_make_room(tmp_path, monkeypatch):
    monkeypatch.setattr(memory, "MOST_KEPT", 2)
    recall(tmp_path, ["a", "b", "c"])
    assert recall(tmp_path, ["a", "b", "c"])[1] == ["a"]
