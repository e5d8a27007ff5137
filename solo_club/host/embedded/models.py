"""The host's two models: built once into a folder, checked, and loaded once a process."""

import hashlib
import json
import os
import shutil
import threading
from dataclasses import dataclass
from pathlib import Path

import xxhash
from filelock import FileLock
from platformdirs import user_cache_path

from solo_club.host.backend import HostError
from solo_club.host.embedded import downloads, embedder, judge
from solo_club.host.embedded.deberta import ADAPTER, Weights
from solo_club.host.progress import Progress, Reporter, ignore

_LAYOUT = 1
"""Raised whenever the built files change in a way that the adapter's checksum does not show."""
_CHECKSUMS = "checksums.json"
_FILES = (*judge.FILES, embedder.GRAPH_FILE, embedder.TOKENIZER_FILE)


@dataclass(frozen=True)
class Models:
    judge: judge.Judge
    embedder: embedder.Embedder


_loaded: dict[Path, Models] = {}
_loading = threading.Lock()


def models_folder(chosen: Path | None = None) -> Path:
    return Path(
        chosen or os.environ.get("SOLO_CLUB_MODELS") or user_cache_path("solo-club", False)
    ).expanduser()


def load_models(folder: Path | None = None, report: Reporter = ignore) -> Models:
    root = models_folder(folder)
    with _loading:
        if root not in _loaded:
            report(Progress("The host is taking his seat"))
            built = ensure_built(root, report)
            _loaded[root] = Models(judge.Judge(built), embedder.Embedder(built))
        return _loaded[root]


def ensure_built(root: Path, report: Reporter = ignore) -> Path:
    """The folder of ready models. One that is missing, half made or damaged is made again."""
    built = root / f"host-{_LAYOUT}-{_checksum(ADAPTER)}"
    try:
        if not _is_sound(built):
            root.mkdir(parents=True, exist_ok=True)
            with FileLock(root / "building.lock"):
                if not _is_sound(built):  # another copy may have built it while this one waited
                    _build(root, built, report)
    except OSError as error:
        raise HostError(
            f"The host's models could not be prepared in {root}: {error.strerror or error}. "
            "They need 800 MB there. Free some space, or choose another folder with --models."
        ) from error
    return built


def _build(root: Path, built: Path, report: Reporter) -> None:
    from solo_club.host.embedded.graph import build_judge

    def report_share(done: float) -> None:
        report(Progress("Preparing the host's models, once only", done))

    files = downloads.fetch_all(root, report)
    report_share(0)
    # The latest other build is spared, since a second installed copy may be using it.
    others = set(root.glob("host-[0-9]*-" + "[0-9a-f]" * 16)) - {built}
    for outdated in sorted(others, key=lambda folder: folder.stat().st_mtime)[:-1]:
        shutil.rmtree(outdated, ignore_errors=True)
    built.mkdir(exist_ok=True)
    shutil.copyfile(files[downloads.JUDGE_TOKENIZER], built / judge.TOKENIZER_FILE)
    shutil.copyfile(files[downloads.EMBEDDER_TOKENIZER], built / embedder.TOKENIZER_FILE)
    shutil.copyfile(files[downloads.EMBEDDER_GRAPH], built / embedder.GRAPH_FILE)
    weights = Weights(files[downloads.JUDGE_WEIGHTS], ADAPTER)
    build_judge(weights, built, report_share)
    # Written last: a folder without it was interrupted.
    (built / _CHECKSUMS).write_text(json.dumps(_checksums(built)), encoding="utf-8")


def _is_sound(built: Path) -> bool:
    try:
        checksums = json.loads((built / _CHECKSUMS).read_bytes())
        return bool(checksums == _checksums(built))
    except FileNotFoundError, ValueError:
        return False


def _checksums(built: Path) -> dict[str, str]:
    return {name: _checksum(built / name) for name in _FILES}


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, xxhash.xxh3_64).hexdigest()
