"""Where the bundled folders are: inside an installed package, or beside it in a checkout."""

from pathlib import Path
from typing import Literal


def bundled_folder(name: Literal["cases", "prompts"]) -> Path:
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name
