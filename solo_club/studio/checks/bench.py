"""The host and models that a full check consults."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from solo_club.case.model import Case
from solo_club.host import opening
from solo_club.host.host import Host
from solo_club.host.progress import Reporter

if TYPE_CHECKING:
    from solo_club.host.embedded.models import Models

_judge_names: dict[Path, str] = {}
"""Each holds its adapter's checksum. Read once, since a process keeps its judge through an upgrade."""


@dataclass(frozen=True)
class Bench:
    host: Host
    models: Models | None
    """They compare the case's own sentences, whichever host answers. None where that is not wanted."""


@contextmanager
def open_bench(
    case: Case, settings: opening.HostSettings, report: Reporter, compare: bool
) -> Iterator[Bench]:
    if settings.kind == "openai" and not compare:
        yield Bench(opening.open_host(case, settings, report), None)
        return
    from solo_club.host.embedded.backend import EmbeddedBackend

    with remembering_models(settings, report) as models:
        is_local = settings.kind == "embedded"
        host = (
            Host(case, EmbeddedBackend(case, models))
            if is_local
            else opening.open_host(case, settings, report)
        )
        yield Bench(host, models if compare else None)


@contextmanager
def remembering_models(settings: opening.HostSettings, report: Reporter) -> Iterator[Models]:
    from solo_club.host.embedded import downloads
    from solo_club.host.embedded.models import Models, ensure_built, load_models, models_folder
    from solo_club.studio.checks.memory import Memory, RememberingEmbedder, RememberingJudge

    root = models_folder(settings.models_folder)
    if root not in _judge_names:
        _judge_names[root] = ensure_built(root, report).name
    with closing(Memory(root)) as memory:
        yield Models(
            RememberingJudge(memory, _judge_names[root], lambda: load_models(root, report).judge),
            RememberingEmbedder(
                memory, repr(downloads.EMBEDDER_GRAPH), lambda: load_models(root, report).embedder
            ),
        )
