"""Reading and writing the club's own files, so that a crash or a full disk loses nothing."""

import json
import os
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import AwareDatetime, BaseModel, Field, ValidationError

from solo_club.errors import ClubError

if TYPE_CHECKING:
    from filelock import BaseFileLock

FORMAT = 1
EDIT_PATIENCE = 5.0
# Windows will not replace a file while anything reads it: another copy, a virus scanner, a backup.
PAUSES_FOR_READERS = (0.01, 0.03, 0.1, 0.3, 1.0) if sys.platform == "win32" else ()

Moment = Annotated[
    AwareDatetime, Field(gt=datetime(1970, 1, 3, tzinfo=UTC), lt=datetime(3000, 1, 1, tzinfo=UTC))
]
"""A time that every system can show on its own clock."""


class StoreError(ClubError):
    """A stored file could not be read or written."""


class InUseError(StoreError):
    """Another copy of the program holds the file."""


class Stored(BaseModel):
    """The top level of any stored file."""

    format: int = FORMAT


def now() -> datetime:
    return datetime.now(UTC)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns a failure to write into a message with its cause and a way on."""
    try:
        yield
    except OSError as error:
        raise StoreError(
            f"Could not write {path}: {error.strerror or error}. "
            "Make room or allow writing there, or set SOLO_CLUB_HOME to another folder, and try again."
        ) from error


def write_atomically(path: Path, data: bytes) -> None:
    """Leaves the old file or the new one, whenever the process dies. Only the user may read it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=".part")
    partial = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        move(partial, path)
    finally:
        partial.unlink(missing_ok=True)


def move(source: Path, target: Path) -> None:
    """Replaces the target in one step, which outlasts a power cut where a folder can be flushed."""
    for pause in PAUSES_FOR_READERS:
        try:
            source.replace(target)
            break
        except PermissionError:
            time.sleep(pause)
    else:
        source.replace(target)
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def write_stored(path: Path, stored: Stored) -> None:
    with explained(path):
        write_atomically(path, stored.model_dump_json(indent=1).encode() + b"\n")


def read_stored[StoredT: Stored](path: Path, model: type[StoredT]) -> StoredT:
    try:
        data = json.loads(path.read_bytes())
    except OSError as error:
        raise StoreError(f"Could not read {path}: {error.strerror or error}.") from error
    except (ValueError, RecursionError) as error:
        raise damaged(path, f"it is not valid JSON ({error})") from error
    version = data.get("format") if isinstance(data, dict) else None
    if not isinstance(version, int):
        raise damaged(path, "it has no format number")
    if version > FORMAT:
        raise StoreError(f"{path} was written by a newer Solo Club (format {version}). Upgrade to use it.")
    return validated(path, model, data)


def validated[StoredT: Stored](path: Path, model: type[StoredT], data: Any) -> StoredT:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise damaged(path, first_fault(error)) from error


def first_fault(error: ValidationError) -> str:
    """Names the place only: the value may be a secret of the case."""
    return f"{'.'.join(map(str, error.errors()[0]['loc']))} is missing or wrong"


def damaged(path: Path, cause: str) -> StoreError:
    return StoreError(f"{path} is damaged: {cause}. Mend it, or move it away to go on without it.")


def read_or_default[StoredT: Stored](path: Path, model: type[StoredT]) -> StoredT:
    return read_stored(path, model) if os.path.exists(path) else model()  # noqa: PTH110 - never raises


def read_folder[StoredT: Stored](folder: Path, model: type[StoredT]) -> tuple[dict[str, StoredT], list[str]]:
    """Every file that opens, by its stem, and a message for each that does not."""
    found, problems = {}, []
    for path in sorted(folder.glob("[!.]*.json")):  # a Mac leaves a hidden twin of each file on some drives
        try:
            found[path.stem] = read_stored(path, model)
        except StoreError as error:
            problems.append(str(error))
    return found, problems


def take_lock(path: Path, patience: float = 0) -> BaseFileLock:
    """Holds `path` against other copies until released. The system frees it if the process dies."""
    from filelock import FileLock, Timeout

    lock = FileLock(path.parent / ".locks" / f"{path.name}.lock", thread_local=False)
    with explained(path):
        try:
            lock.acquire(timeout=patience)
        except Timeout:
            raise InUseError(f"{path} is open in another copy of Solo Club. Close that one first.") from None
    return lock


@contextmanager
def editing[StoredT: Stored](path: Path, model: type[StoredT]) -> Iterator[StoredT]:
    """Read, change and write a shared file, with other copies kept out meanwhile."""
    lock = take_lock(path, EDIT_PATIENCE)
    try:
        stored = read_or_default(path, model)
        yield stored
        write_stored(path, stored)
    finally:
        lock.release()
