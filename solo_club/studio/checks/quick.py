"""The checks that need no model."""

from solo_club.case.model import Case
from solo_club.case.reading import Reading
from solo_club.studio.checks.asking import required_culprit, unasked_kinds
from solo_club.studio.checks.contradictions import verbatim_contradictions
from solo_club.studio.checks.spoilers import named_secrets
from solo_club.studio.checks.strangers import stranger_flaws
from solo_club.studio.checks.structure import check_structure
from solo_club.studio.findings import Finding, Flaw, locate


def check_quickly(reading: Reading) -> list[Finding]:
    return gather(reading, [])


def gather(reading: Reading, opinions: list[Flaw]) -> list[Finding]:
    """All that code finds, with the models' opinions, in the order of the file."""
    flaws = [*plain_flaws(reading.case), *opinions] if reading.case else []
    return sorted([*check_structure(reading), *locate(reading, flaws)], key=lambda finding: finding.line)


def plain_flaws(case: Case) -> list[Flaw]:
    checks = (stranger_flaws, verbatim_contradictions, named_secrets, unasked_kinds, required_culprit)
    return [flaw for check in checks for flaw in check(case)]
