import pytest

from solo_club.case.model import Element
from solo_club.errors import ClubError
from solo_club.studio.marking import marks_for
from tests.fixtures.scripted import SOLUTION, TWO_RIGHT, ScriptedHost


@pytest.mark.parametrize("deduction", [SOLUTION, TWO_RIGHT, f"{SOLUTION} Or it was arsenic.", "..."])
def test_the_marks_are_the_hosts_grade(host, deduction):
    marks = marks_for(host, deduction)
    assert tuple(mark.element for mark in marks if mark.earned) == host.grade(deduction)


def test_one_judging_gives_the_grade_and_its_reasons(host, backend, case):
    what, how, why, *_ = marks_for(host, "He was murdered with fumes, or with arsenic.")
    assert (len(backend.deductions), host.backend) == (1, backend)
    assert (what.earned, what.missed) == (True, ())
    assert (how.earned, how.missed, how.field) == (False, (), ("elements", "how", "decoys"))
    assert why.missed == case.elements[Element.WHY].required[:1]
    assert why.field == ("elements", "why", "requires", 0)


def test_a_draft_is_not_graded(case):
    with pytest.raises(ClubError, match="five elements"):
        marks_for(ScriptedHost(case.model_copy(update={"elements": {}})), SOLUTION)
