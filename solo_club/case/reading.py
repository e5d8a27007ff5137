"""Reading a case file."""

from pathlib import Path

from ruamel.yaml import YAML

from solo_club.case.model import Case


def load_case(path: Path) -> Case:
    return Case.model_validate(YAML(typ="safe").load(path))
