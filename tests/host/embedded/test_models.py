"""Fetching, building and checking the models. The hub is replaced; the files are the real ones."""

import json
import shutil
from pathlib import Path

import huggingface_hub
import numpy as np
import pytest

from solo_club.host.backend import HostError
from solo_club.host.embedded import downloads, graph
from solo_club.host.embedded.judge import FILES, GRAPH_FILE
from solo_club.host.embedded.models import ensure_built, load_models, models_folder
from solo_club.host.progress import ignore

pytestmark = pytest.mark.model

REFERENCE = Path(__file__).parents[3] / "training" / "reference.json"


@pytest.fixture(scope="module")
def real_files():
    return downloads.fetch_all(models_folder(), ignore)


class Hub:
    def __init__(self, files):
        self.files = {(download.repository, download.name): path for download, path in files.items()}
        self.fetched = []

    def download(self, repository, name, *, tqdm_class, **options):
        self.fetched.append(name)
        path = self.files[repository, name]
        with tqdm_class(total=path.stat().st_size, initial=0, unit="B") as bar:
            bar.update(path.stat().st_size)
        return str(path)


def build_nothing(weights, folder, report):
    for name in FILES:
        (folder / name).write_text("built")


@pytest.fixture
def hub(real_files, monkeypatch):
    """A hub, on a machine whose cache is empty. Converting is cut short, as it is tested apart."""
    hub = Hub(real_files)
    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda *_, **__: None)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", lambda *a, **k: hub.download(*a, **k))
    monkeypatch.setattr(graph, "build_judge", build_nothing)
    return hub


def test_the_8_bit_judge_agrees_with_the_network_that_was_trained():
    judge = load_models().judge
    references = json.loads(REFERENCE.read_bytes())
    errors = np.array([judge.logits(tuple(item["pair"])) - item["logits"] for item in references])
    assert abs(errors).mean() < 0.1
    assert abs(errors).max() < 0.7


def test_a_typed_separator_token_stays_text():
    tokens = load_models().judge.tokens(("He fell.", "Did he [SEP] fall?"))
    assert tokens.count(tokens[-1]) == 2


def test_the_first_run_gives_the_size_and_progress_and_later_runs_fetch_nothing(hub, tmp_path):
    reports = []
    built = ensure_built(tmp_path, reports.append)
    fractions = [report.fraction for report in reports if "970 MB" in report.message]
    assert (fractions[0], fractions[-1]) == (0, 1)
    assert fractions == sorted(fractions)
    hub.fetched.clear()
    assert ensure_built(tmp_path) == built
    assert hub.fetched == []


def test_an_interrupted_or_damaged_build_is_made_again(hub, tmp_path):
    def interrupt(progress):
        if "Preparing" in progress.message:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        ensure_built(tmp_path, interrupt)
    judge = ensure_built(tmp_path) / GRAPH_FILE
    judge.write_text("bUilt")
    ensure_built(tmp_path)
    assert judge.read_text() == "built"


def test_a_folder_of_published_models_needs_no_hub(hub, real_files, tmp_path):
    for download, path in real_files.items():
        copy = tmp_path / download.repository.partition("/")[2] / download.name
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    assert (ensure_built(tmp_path) / GRAPH_FILE).exists()
    assert hub.fetched == []


def test_no_network_names_the_cause_and_a_way_on(hub, tmp_path):
    def unreachable(*_, **__):
        raise ConnectionError("Name or service not known")

    hub.download = unreachable
    with pytest.raises(HostError, match=r"(?s)Name or service not known.*--models"):
        ensure_built(tmp_path)


def test_a_damaged_download_is_refused(hub, tmp_path):
    damaged = tmp_path / "damaged"
    damaged.write_text("half")
    hub.files = dict.fromkeys(hub.files, damaged)
    with pytest.raises(HostError, match="damaged"):
        ensure_built(tmp_path)


def test_a_folder_that_cannot_be_written_is_named(hub, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(HostError, match="another folder"):
        ensure_built(tmp_path / "file" / "models")
