"""A Chroma collection in memory, which sends nothing anywhere."""

import weakref
from functools import cache
from typing import TYPE_CHECKING
from unittest.mock import patch
from uuid import uuid4

from solo_club.host.embedded.deberta import Floats

if TYPE_CHECKING:
    from chromadb.api import ClientAPI
    from chromadb.api.models.Collection import Collection


@cache
def client() -> ClientAPI:
    # Chroma reads ./.env on import and CHROMA_* settings from the environment. A stranger's settings could
    # crash it, or send the case to a server, so it is shown neither.
    from pydantic_settings import BaseSettings

    only_arguments = classmethod(lambda _cls, _settings, init_settings, **_others: (init_settings,))
    with (
        patch("pydantic_settings.sources.DotEnvSettingsSource._read_env_files", return_value={}),
        patch.object(BaseSettings, "settings_customise_sources", only_arguments),
    ):
        import chromadb.config

        return chromadb.EphemeralClient(chromadb.config.Settings(anonymized_telemetry=False))


def new_collection(owner: object, vectors: Floats) -> Collection:
    """Each vector under its position. The collection is dropped with its owner."""
    collection = client().create_collection(
        uuid4().hex,
        # A search this wide is exhaustive on a usual case, so the same question finds the same evidence.
        configuration={"hnsw": {"space": "ip", "ef_search": 1000, "max_neighbors": 32, "num_threads": 1}},
        embedding_function=None,
    )
    weakref.finalize(owner, client().delete_collection, collection.name).atexit = False
    step = client().get_max_batch_size()
    for start in range(0, len(vectors), step):
        batch = vectors[start : start + step]
        collection.add([str(start + offset) for offset in range(len(batch))], embeddings=batch)
    return collection
