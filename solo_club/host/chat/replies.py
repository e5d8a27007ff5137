"""Reading a completion, and the model's JSON inside it."""

import json
import re
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from solo_club.host.chat.faults import Fault

_THOUGHTS_START, _THOUGHTS_END = "<think>", "</think>"
_FENCED = re.compile(r"```(?:json)?(.*?)```", re.DOTALL | re.IGNORECASE)
_REFUSES = re.compile(
    r"\W*(i'm sorry|i am sorry|sorry|i apologi[sz]e|i (cannot|can't|won't|am unable))", re.I
)


def _strictly(schema: dict[str, Any]) -> None:
    """OpenAI's strict mode wants closed objects. Titles would only cost tokens."""
    schema["additionalProperties"] = False
    for part in (schema, *schema["properties"].values()):
        part.pop("title", None)


class Shape(BaseModel):
    """The form that a model's reply must have. No field may have a default."""

    model_config = ConfigDict(json_schema_extra=_strictly, str_strip_whitespace=True)


# The limit stops a small model from rambling. A reply that passes it is still read.
Sentence = Annotated[str, Field(json_schema_extra={"maxLength": 300})]


class UnusableError(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class _Message(BaseModel):
    content: str | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class Tokens(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class Completion(BaseModel):
    """The little that is needed of a server's reply. The openai package does not validate it."""

    choices: list[_Choice]
    usage: Tokens | None = None

    @staticmethod
    def read(body: bytes) -> Completion:
        try:
            return Completion.model_validate_json(body)
        except ValidationError:
            raise UnusableError(Fault.NOT_CHAT) from None

    def shaped[ShapeT: Shape](self, shape: type[ShapeT]) -> ShapeT:
        if not self.choices:
            raise UnusableError(Fault.EMPTY)
        choice = self.choices[0]
        if choice.message.refusal or choice.finish_reason == "content_filter":
            raise UnusableError(Fault.REFUSAL)
        if choice.finish_reason == "length":
            raise UnusableError(Fault.CUT_OFF)
        return parse(choice.message.content or "", shape)


def parse[ShapeT: Shape](content: str, shape: type[ShapeT]) -> ShapeT:
    """One object in a code fence, amid prose or after a model's thoughts is as good as bare JSON."""
    text = content.strip()
    if not text.startswith("{"):
        text = text.rpartition(_THOUGHTS_END)[2]
        if _THOUGHTS_START in text:  # what is drafted in unfinished thoughts is no reply
            raise UnusableError(Fault.CUT_OFF)
        fenced = _FENCED.findall(text)
        text = (fenced[0] if len(fenced) == 1 else text).strip()
    if not text:
        raise UnusableError(Fault.EMPTY)
    start, end = text.find("{"), text.rfind("}")
    braced = text[start : end + 1] if 0 <= start < end else text
    try:
        return shape.model_validate(json.loads(braced, strict=False))
    except ValidationError:
        raise UnusableError(Fault.SCHEMA) from None
    except ValueError, RecursionError:
        in_prose = Fault.REFUSAL if _REFUSES.match(text.replace("’", "'")) else Fault.SCHEMA
        raise UnusableError(Fault.MALFORMED if "{" in text else in_prose) from None
