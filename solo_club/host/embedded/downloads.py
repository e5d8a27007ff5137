"""The pinned files that the host is built from, and fetching them."""

import hashlib
import io
import os
import threading
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from solo_club.host.backend import HostError
from solo_club.host.progress import Progress, Reporter


@dataclass(frozen=True)
class Download:
    repository: str
    revision: str
    name: str
    size: int
    sha256: str

    def is_at(self, path: Path) -> bool:
        if not path.is_file() or path.stat().st_size != self.size:
            return False
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest() == self.sha256


_JUDGE = (
    "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli",
    "b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7",
)
_EMBEDDER = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"
JUDGE_WEIGHTS = Download(
    *_JUDGE,
    "model.safetensors",
    870_182_606,
    "c03cd208bf920b4fbbb182a0535859a566e8acc3477d2b536bf87b769978524b",
)
JUDGE_TOKENIZER = Download(
    *_JUDGE, "tokenizer.json", 8_648_889, "7aa118770f066a74530d161c7d0b994d0629cc0ff3a0df213f184192773f960a"
)
EMBEDDER_GRAPH = Download(
    *_EMBEDDER,
    "onnx/model.onnx",
    90_387_606,
    "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e",
)
EMBEDDER_TOKENIZER = Download(
    *_EMBEDDER, "tokenizer.json", 711_661, "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"
)
DOWNLOADS = (EMBEDDER_TOKENIZER, JUDGE_TOKENIZER, EMBEDDER_GRAPH, JUDGE_WEIGHTS)
LONGEST_WAIT = 24 * 3600
"""The hub's timeouts may be set to years, meaning none, but httpcore2 overflows past 24 days."""


def fetch_all(folder: Path, report: Reporter) -> dict[Download, Path]:
    """Each file, checked: from `folder/<model's name>/`, from the Hugging Face cache, or else downloaded."""
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import try_to_load_from_cache

    report(Progress("Looking for the host's models"))
    paths: dict[Download, Path] = {}
    for download in DOWNLOADS:
        cached = try_to_load_from_cache(download.repository, download.name, revision=download.revision)
        places = [folder / download.repository.partition("/")[2] / download.name]
        places += [Path(cached)] if isinstance(cached, str) else []
        if found := next(filter(download.is_at, places), None):
            paths[download] = found
    missing = [download for download in DOWNLOADS if download not in paths]
    total, done = sum(download.size for download in missing), 0
    for download in missing:
        paths[download] = _fetch(download, done, total, report)
        done += download.size
    return paths


def _fetch(download: Download, done: int, total: int, report: Reporter) -> Path:
    from huggingface_hub import constants, hf_hub_download
    from tqdm import tqdm

    constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, LONGEST_WAIT)
    constants.HF_HUB_DOWNLOAD_TIMEOUT = min(constants.HF_HUB_DOWNLOAD_TIMEOUT, LONGEST_WAIT)
    message = f"Downloading the host's models, {total / 1e6:,.0f} MB, once only"

    class Bar(tqdm):  # type: ignore[type-arg]
        def __init__(self, **options: Any) -> None:
            super().__init__(total=download.size, initial=options.get("initial", 0), file=io.StringIO())

        def display(self, *_: object, **__: object) -> None:
            report(Progress(message, (done + min(self.n, download.size)) / total))

    Bar.set_lock(threading.RLock())  # tqdm's own lock needs file descriptors that a full-screen app replaces
    report(Progress(message, done / total))
    try:
        # Forced, because a copy that the cache holds has just failed its check.
        fetched = hf_hub_download(
            download.repository,
            download.name,
            revision=download.revision,
            force_download=True,
            tqdm_class=Bar,
        )
    except Exception as error:  # the hub raises its HTTP client's errors as well as its own
        cause = str(error.__cause__ or error).partition("\n")[0]
        raise HostError(
            f"The host's models could not be downloaded from huggingface.co: {cause}\n"
            "Check the connection and the free disk space and try again, "
            "or give a folder of models with --models."
        ) from error
    if not download.is_at(Path(fetched)):
        raise HostError(
            f"{download.name} was damaged on its way here. Try again, and it will be fetched anew."
        )
    return Path(fetched)
