"""The optional parameters of a request. Servers differ in which they take, and say so only by refusing."""

import re
from dataclasses import dataclass, replace
from typing import Any, Self

from pydantic import BaseModel

from solo_club.host.chat.faults import Rejection

# Far more than any reply needs, because a reasoning model's thoughts count against it.
MOST_REPLY_TOKENS = 4096

_MENTIONS = {
    "response_format": r"response_format|json_schema|json_object|structured output",
    "max_tokens": r"max_(completion_)?tokens",
    "temperature": r"temperature",
}


@dataclass(frozen=True)
class Dialect:
    """Each tuple holds the ways still worth trying, best first. With none, the parameter is left out."""

    formats: tuple[str, ...] = ("json_schema", "json_object")
    caps: tuple[str, ...] = ("max_tokens", "max_completion_tokens")
    takes_temperature: bool = True

    def parameters(self, shape: type[BaseModel], temperature: float) -> dict[str, Any]:
        chosen: dict[str, Any] = dict.fromkeys(self.caps[:1], MOST_REPLY_TOKENS)
        if self.takes_temperature:
            chosen["temperature"] = temperature
        if self.formats:
            chosen["response_format"] = {"type": self.formats[0]}
        if "json_schema" in self.formats:
            schema = {"name": shape.__name__, "strict": True, "schema": shape.model_json_schema()}
            chosen["response_format"]["json_schema"] = schema
        return chosen

    def after(self, rejection: Rejection) -> Self | None:
        """What to try next, if the rejection blames something that can be done another way."""
        blamed = parameters_blamed(rejection)
        if rejection.is_about_context:  # some servers count the whole cap against the context
            counts_cap = "max_tokens" in blamed or "completion" in rejection.text
            return replace(self, caps=()) if self.caps and counts_cap else None
        if "max_tokens" in blamed and self.caps:
            return replace(self, caps=self.caps[1:])
        if "temperature" in blamed and self.takes_temperature:
            return replace(self, takes_temperature=False)
        if "response_format" in blamed and self.formats:
            return replace(self, formats=self.formats[1:])
        return None

    @property
    def shortcomings(self) -> list[str]:
        lacks = {
            "It takes no JSON schema, so some replies may be unusable.": "json_schema" not in self.formats,
            "It takes no temperature, so its answers may vary between meetings.": not self.takes_temperature,
        }
        return [words for words, lacking in lacks.items() if lacking]


def parameters_blamed(rejection: Rejection) -> list[str]:
    text = rejection.text.lower() if rejection.blames_request else ""
    return [parameter for parameter, mention in _MENTIONS.items() if re.search(mention, text)]
