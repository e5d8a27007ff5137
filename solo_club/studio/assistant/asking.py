"""Putting one of the studio's jobs to the model."""

from solo_club.case.model import Case
from solo_club.host.chat.client import ChatClient, prompt
from solo_club.host.chat.replies import Shape

TEMPERATURE = 0.7
_PLOT = {
    "title", "statement", "false_premises", "cast", "places", "things", "elements", "facts", "falsehoods",
    "misleading", "unimportant", "clues", "solution",
}  # fmt: skip


def ask[ShapeT: Shape](
    client: ChatClient, job: str, shape: type[ShapeT], case: Case | None, **data: object
) -> ShapeT:
    """`job` names a file in prompts/studio. Whatever the writer wrote goes as data."""
    plot = case and case.model_dump(mode="json", include=_PLOT, exclude_defaults=True)
    given = {key: value for key, value in {"case": plot, **data}.items() if value}
    instructions = [prompt("studio/writer"), prompt(f"studio/{job}")]
    if "problems" in given:
        instructions.append(prompt("studio/repair"))
    return client.ask("\n\n".join(instructions), given, shape, TEMPERATURE)
