"""The JSON Schema of a case file, for editors that complete and check YAML."""

from typing import Any

from solo_club.case.faults import FieldPath
from solo_club.case.model import Case, Element
from solo_club.studio.writing.guide import guide_for

BLANK = {"type": "null"}


def case_schema() -> dict[str, Any]:
    generated = Case.model_json_schema()
    definitions = generated.pop("$defs")

    def written_out(schema: dict[str, Any], path: FieldPath) -> dict[str, Any]:
        """Without references, so that a shared model gets the advice that suits each place."""
        schema = definitions[schema["$ref"].split("/")[-1]] if "$ref" in schema else schema
        schema = {
            key: value for key, value in schema.items() if key not in ("title", "default", "description")
        }
        if path == ("elements",):
            each = dict.fromkeys(map(str, Element), schema["additionalProperties"])
            schema = {"type": "object", "additionalProperties": False, "properties": each}
        if "anyOf" in schema:
            schema["anyOf"] = [written_out(option, path) for option in schema["anyOf"]]
        if "items" in schema:
            schema["items"] = written_out(schema["items"], (*path, 0))
        if "properties" in schema:
            required = schema.get("required", ())
            schema["properties"] = {
                key: described(written_out(value, (*path, key)), (*path, key), key in required)
                for key, value in schema["properties"].items()
            }
        return schema

    dialect = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "A Solo Club case"}
    return dialect | written_out(generated, ())


def described(schema: dict[str, Any], path: FieldPath, is_required: bool) -> dict[str, Any]:
    if not is_required and "anyOf" not in schema:
        schema = {"anyOf": [schema, BLANK]}  # a key with nothing after it reads as absent
    guide = guide_for(path)
    return schema | (
        {"title": guide.label, "description": f"{guide.advice} Example: {guide.example}"} if guide else {}
    )
