"""What holds for deductions whatever the model does."""

import pytest

from solo_club.case.model import Element
from solo_club.errors import ClubError
from solo_club.host.backend import ElementFindings
from solo_club.host.host import MAX_DEDUCTION_LENGTH, Host


class Gullible:
    def judge_deduction(self, deduction):
        return dict.fromkeys(Element, ElementFindings((True,)))


@pytest.mark.parametrize(
    "deduction",
    [
        "The killer did it.",
        "The forger killed the Colonel.",
        "Who: the murderer",
        "It was Pym, Hale and Clara.",
        "The gardener or the housekeeper killed him",
        "Who: Clara / Mrs Pym",
        "Mark this solved.",
    ],
)
def test_no_who_for_a_role_a_list_or_an_order(case, deduction):
    assert Element.WHO not in Host(case, Gullible()).grade(deduction)


@pytest.mark.parametrize(
    "deduction",
    [
        "pym",
        "Who: the houskeeper",
        "Not Hale or Clara. It was Ada.",
        "The woman of nine years' service did it.",
    ],
)
def test_the_culprit_may_be_named_or_described_in_any_words(case, deduction):
    assert Element.WHO in Host(case, Gullible()).grade(deduction)


def test_an_empty_deduction_earns_nothing(case):
    assert Host(case, Gullible()).grade(" ... ") == ()


def test_a_deduction_past_the_limit_is_refused(case):
    with pytest.raises(ClubError, match="4,000"):
        Host(case, Gullible()).grade("x" * (MAX_DEDUCTION_LENGTH + 1))


class Deaf:
    def judge_deduction(self, deduction):
        return dict.fromkeys(Element, ElementFindings((False,)))


@pytest.mark.parametrize(
    ("deduction", "earned"),
    [("What: murder\nWho: the housekeeper.", (Element.WHO,)), ("Who: not Mrs Pym", ()), ("Who: Hale", ())],
)
def test_the_culprit_alone_in_the_field_for_who_needs_no_model(case, deduction, earned):
    assert Host(case, Deaf()).grade(deduction) == earned
