"""The embedded back end: a glance at the best evidence, and a longer study only when that leaves doubt."""

from collections.abc import Mapping

from solo_club.case.model import Case, Element
from solo_club.host import relevance
from solo_club.host.backend import Claim, ElementFindings, Question, QuestionFindings, Truth
from solo_club.host.embedded.briefs import GLANCE, STORY, STUDY, Briefs, Inquiry
from solo_club.host.embedded.deberta import Floats, Output, softmax
from solo_club.host.embedded.grading import Grader
from solo_club.host.embedded.models import Models
from solo_club.host.sentences import Source

_TRUTHS = {Output.TRUE: Truth.TRUE, Output.FALSE: Truth.FALSE, Output.UNIMPORTANT: Truth.UNIMPORTANT}
# Chosen on the benchmark's first and tuning sets.
GLANCE_SUFFICES = 0.985
SURE = 0.9
SURE_ON_A_DRAFT = 0.55
COMPOUND_ABOVE = -1.2
_MISLEADING_WITHIN = 0.15
_TOUCHES = 0.3


class EmbeddedBackend:
    name = "embedded host"

    def __init__(self, case: Case, models: Models) -> None:
        self._models = models
        self._briefs = Briefs(case, models.embedder)
        self._grader = Grader(case, models.judge, models.embedder)

    def judge_question(self, question: Question) -> QuestionFindings:
        inquiry = self._briefs.inquire(question)
        logits = self._weigh(inquiry)
        chances = _chances(logits)
        verdict, confidence = Output(int(chances.argmax())), float(chances.max())
        if verdict is Output.IMPROPER:
            return QuestionFindings((), confidence=confidence)
        is_sure = confidence >= (SURE_ON_A_DRAFT if self._briefs.is_story else SURE)
        claim = self._claim(inquiry, _TRUTHS[verdict]) if is_sure else Claim(Truth.UNKNOWN)
        is_compound = not inquiry.is_simple and bool(logits[Output.COMPOUND] > COMPOUND_ABOVE)
        return QuestionFindings((claim,), joined=is_compound, confidence=confidence)

    def judge_deduction(self, deduction: str) -> Mapping[Element, ElementFindings]:
        return self._grader.grade(deduction)

    def touches(self, cliche: str, question: str) -> bool:
        if relevance.touches(cliche, question):
            return True
        one, other = self._models.embedder.embed([cliche, question])
        return bool(one @ other > _TOUCHES)

    def _weigh(self, inquiry: Inquiry) -> Floats:
        judge, briefs = self._models.judge, self._briefs
        if briefs.is_story:
            return judge.logits(briefs.pair(inquiry, STORY))
        glance = judge.logits(briefs.pair(inquiry, GLANCE))
        if _chances(glance).max() >= GLANCE_SUFFICES:
            return glance
        return (glance + judge.logits(briefs.pair(inquiry, STUDY))) / 2

    def _claim(self, inquiry: Inquiry, truth: Truth) -> Claim:
        # A no may rest on a falsehood, or on a truth that rules the guess out.
        grounds = (truth, Truth.TRUE) if truth is Truth.FALSE else (truth,)
        matches = [match for match in inquiry.matches if match.passage.sentence.truth in grounds]
        if not matches:
            return Claim(truth)
        near = [match.passage for match in matches if match.score >= matches[0].score - _MISLEADING_WITHIN]
        for passage in near if truth is Truth.TRUE else ():
            if passage.sentence.source is Source.MISLEADING:
                chances = _chances(self._models.judge.logits((passage.text, inquiry.hypothesis)))
                if chances[Output.TRUE] > 0.5:
                    return Claim(truth, True, passage.sentence.text)
        return Claim(truth, evidence=near[0].sentence.text)


def _chances(logits: Floats) -> Floats:
    return softmax(logits[: Output.STATED])
