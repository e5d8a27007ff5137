"""A deduction's grade with its reasons, which only the writer may see."""

from dataclasses import dataclass

from solo_club.case.faults import FieldPath
from solo_club.case.model import Element
from solo_club.errors import ClubError
from solo_club.host.backend import ElementFindings
from solo_club.host.host import Host


@dataclass(frozen=True)
class Mark:
    element: Element
    earned: bool
    required: tuple[str, ...]
    missed: tuple[str, ...]
    """The required sentences that the host did not find in the deduction."""
    hedged: bool

    @property
    def field(self) -> FieldPath:
        """What the writer would change to have it graded otherwise."""
        if self.missed:
            return ("elements", self.element, "requires", self.required.index(self.missed[0]))
        return ("elements", self.element, "decoys" if self.hedged else "requires")


def marks_for(host: Host, deduction: str) -> list[Mark]:
    if any(path[0] == "elements" for path in host.case.unwritten):
        raise ClubError("A deduction is graded on the five elements. Write the truth of each first.")
    earned, findings = host.grade_with_findings(deduction)
    marks = []
    for element in Element:
        required = host.case.elements[element].required
        found = findings.get(element, ElementFindings((False,) * len(required)))
        unsaid = tuple(text for text, said in zip(required, found.stated, strict=False) if not said)
        marks.append(
            Mark(element, element in earned, required, () if element in earned else unsaid, found.hedged)
        )
    return marks
