"""From a premise or a story to a whole case: written part by part, checked, and repaired."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from solo_club.case.model import Case
from solo_club.case.reading import FORMAT, Reading, read_case_text
from solo_club.errors import ClubError
from solo_club.host.chat.client import ChatClient
from solo_club.host.chat.faults import ChatError
from solo_club.host.chat.replies import Shape
from solo_club.host.progress import Progress, Reporter
from solo_club.studio.assistant import shapes
from solo_club.studio.assistant.asking import ask
from solo_club.studio.findings import Finding, Severity
from solo_club.studio.writing.editing import tidied, tidy_text
from solo_club.studio.writing.patching import case_text

MAX_PREMISE_LENGTH = 40_000
REPAIR_ROUNDS = 2
_PROBLEMS_TOLD = 8

# In the order of writing: each part is shown those before it.
PARTS: dict[str, type[Shape]] = {
    "story": shapes.Story,
    "elements": shapes.Elements,
    "facts": shapes.Facts,
    "clues": shapes.Clues,
}
_PART_OF = {key: part for part, shape in PARTS.items() for key in shape.model_fields}

Check = Callable[[Reading], list[Finding]]


@dataclass(frozen=True)
class Draft:
    case: Case
    text: str
    """The case as a file."""
    findings: tuple[Finding, ...]
    """What the check still says."""
    repairs: int = 0

    @property
    def errors(self) -> int:
        return sum(finding.severity is Severity.ERROR for finding in self.findings)

    def is_sounder_than(self, other: Draft) -> bool:
        return (self.errors, len(self.findings)) < (other.errors, len(other.findings))


class Drafter:
    def __init__(self, client: ChatClient, premise: str, report: Reporter, check: Check) -> None:
        self._client, self._report, self._check = client, report, check
        self._premise = tidy_text(premise)
        if not self._premise:
            raise ClubError("Give a premise, or paste a story.")
        if len(self._premise) > MAX_PREMISE_LENGTH:
            raise ClubError(
                f"A premise or story may have at most {MAX_PREMISE_LENGTH:,} characters, "
                f"and that has {len(self._premise):,}. Shorten it."
            )

    def draft(self) -> Draft:
        first, *others = PARTS
        self._report(Progress(f"Drafting the {first}", 0))
        draft = self._written(first, None)
        try:
            for done, part in enumerate(others, start=1):
                self._report(Progress(f"Drafting the {part}", done / len(PARTS)))
                draft = self._written(part, draft.case)
            for round_number in range(1, REPAIR_ROUNDS + 1):
                for part in PARTS:
                    if problems := _problems_by_part(draft)[part]:
                        self._report(
                            Progress(f"Repairing the {part}, round {round_number} of {REPAIR_ROUNDS}")
                        )
                        repaired = self._written(part, draft.case, problems[:_PROBLEMS_TOLD])
                        best = repaired if repaired.is_sounder_than(draft) else draft
                        draft = replace(best, repairs=draft.repairs + 1)
        except ChatError as error:  # what is already written has been paid for, and is kept
            stopped = Finding(1, Severity.WARNING, f"Drafting stopped early. {error}")
            return replace(draft, findings=(stopped, *draft.findings))
        return draft

    def _written(self, part: str, case: Case | None, problems: Sequence[str] = ()) -> Draft:
        reply = ask(self._client, part, PARTS[part], case, premise=self._premise, problems=problems)
        so_far = case.model_dump() if case else {"format": FORMAT}
        whole = tidied(Case.model_validate(so_far | _pruned(reply.model_dump(mode="json"))))
        text = case_text(whole)
        reading = read_case_text(text)
        return Draft(reading.case or whole, text, tuple(self._check(reading)))


def _pruned(value: Any) -> Any:
    """Without the repeats and the blank entries with which small models fill a list."""
    if isinstance(value, dict):
        return {key: _pruned(item) for key, item in value.items() if (key, item) != ("intro", "")}
    if not isinstance(value, list):
        return value
    kept: dict[str, Any] = {}
    for item in value:
        heading = item.get("name", item.get("text")) if isinstance(item, dict) else item
        if likeness := tidy_text(heading).casefold():
            kept.setdefault(likeness, _pruned(item))
    return list(kept.values())


def _problems_by_part(draft: Draft) -> defaultdict[str, list[str]]:
    """Errors first. A finding that names no field belongs to the key above its line."""
    lines = draft.text.splitlines()
    problems = defaultdict(list)
    for finding in sorted(draft.findings, key=lambda finding: finding.severity is not Severity.ERROR):
        keys_above = [line.partition(":")[0] for line in lines[: finding.line] if line[:1].isalpha()]
        field = finding.field or tuple(keys_above[-1:])
        # An element that no clue points to is mended among the clues.
        key = "clues" if (finding.mark or "").startswith("unclued") else "".join(map(str, field[:1]))
        if part := _PART_OF.get(key):
            problems[part].append(f"{'.'.join(map(str, field))}: {finding.message}")
    return problems
