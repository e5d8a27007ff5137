"""What the judge reads for a question: the evidence, then the question. Training reads the same."""

from collections import Counter
from dataclasses import dataclass

from solo_club.case.model import Case, Element
from solo_club.host.backend import Question, Truth
from solo_club.host.embedded.embedder import Embedder
from solo_club.host.embedded.index import FUNCTION_WORDS, EvidenceIndex, Match, Passage
from solo_club.host.embedded.judge import Pair
from solo_club.host.reading.names import Names, Scope
from solo_club.host.sentences import Source
from solo_club.words import lemma, pattern, tidy, words

_LABELS = {
    Truth.TRUE: "",
    Truth.FALSE: "False: ",
    Truth.UNIMPORTANT: "Irrelevant: ",
    Truth.UNKNOWN: "Reported: ",
}
_BARE_WORDS = frozenset(map(lemma, words("someone kill murder steal him her guilty responsible behind")))
_SHORTEST_COMPOUND = 4
_ASKS_SEX = pattern(r"\b((wo|gentle)?m[ae]n|(fe)?male|lady|boy|girl)\b")


@dataclass(frozen=True)
class Breadth:
    """How much evidence a pass reads. The judge's time grows with it."""

    characters: int
    most: dict[Truth, int]


GLANCE = Breadth(360, {Truth.TRUE: 9, Truth.FALSE: 3, Truth.UNIMPORTANT: 1, Truth.UNKNOWN: 1})
STUDY = Breadth(1150, {Truth.TRUE: 30, Truth.FALSE: 6, Truth.UNIMPORTANT: 2, Truth.UNKNOWN: 2})
STORY = Breadth(1500, dict.fromkeys(Truth, 40))


@dataclass(frozen=True)
class Inquiry:
    hypothesis: str
    matches: list[Match]
    """Nearest first."""
    evidence: list[Passage]
    """The same passages, most worth reading first."""
    is_simple: bool
    """Too short or too bare, like "Did the cook do it?", to hold two guesses."""


class Briefs:
    def __init__(self, case: Case, embedder: Embedder) -> None:
        self._names = Names(case, Scope.ALL)
        self._index = EvidenceIndex(case, self._names, embedder)
        passages = self._index.passages
        self._truths = [passage for passage in passages if passage.sentence.source is Source.TRUTH]
        culprit = map(tidy, case.elements[Element.WHO].required[:1] if Element.WHO in case.elements else ())
        self._culprit = [
            passage for text in culprit for passage in passages if passage.sentence.text == text
        ][:1]
        self.is_story = not case.facts and not case.rulings.facts and not case.is_complete
        """A bare draft has only prose, which is read in its own order."""

    def inquire(self, question: Question) -> Inquiry:
        hypothesis = self._names.gloss(question.text)
        matches = self._index.search(question.text)
        if question.previous:
            hypothesis = f"[Before: {self._names.gloss(question.previous)}] {hypothesis}"
            matches = _merge(matches, self._index.search(f"{question.previous} {question.text}"))
        if not _ASKS_SEX.search(
            question.text
        ):  # so short a sentence matches any question with the name in it
            matches = [match for match in matches if match.passage.sentence.source is not Source.PRONOUN]
        details = set(map(lemma, words(self._names.mask(question.text)))) - FUNCTION_WORDS - _BARE_WORDS
        is_simple = not details or len(hypothesis.split()) < _SHORTEST_COMPOUND
        return Inquiry(hypothesis, matches, self._index.spread(question.text, matches), is_simple)

    def pair(self, inquiry: Inquiry, breadth: Breadth) -> Pair:
        lead = self._culprit if breadth is GLANCE else self._truths
        chosen = _choose(lead, inquiry.evidence, breadth)
        if breadth is STORY:
            chosen.sort(key=lambda passage: passage.position)
        else:
            chosen.reverse()  # the best evidence stands next to the question
        premise = " ".join(_LABELS[passage.sentence.truth] + passage.text for passage in (*lead, *chosen))
        return premise, inquiry.hypothesis


def _merge(alone: list[Match], in_context: list[Match]) -> list[Match]:
    """The best match for the question alone stays first, since it may not lean on anything after all."""
    scale = min(0.85, 0.97 * alone[0].score / max(in_context[0].score, 0.01))
    scores = {match.passage: match.score * scale for match in in_context}
    for match in alone:
        scores[match.passage] = max(match.score, scores.get(match.passage, 0))
    return sorted((Match(*scored) for scored in scores.items()), key=lambda match: -match.score)


def _choose(lead: list[Passage], evidence: list[Passage], breadth: Breadth) -> list[Passage]:
    room = breadth.characters - sum(len(passage.text) for passage in lead)
    chosen: list[Passage] = []
    counts: Counter[Truth] = Counter()
    for passage in (passage for passage in evidence if passage not in lead):
        truth = passage.sentence.truth
        length = len(_LABELS[truth]) + len(passage.text)
        # The best match is read however long it is, and so are the next two however long the truths are.
        if counts[truth] < breadth.most[truth] and (
            length <= room or len(chosen) < (1 if breadth is GLANCE else 3)
        ):
            chosen.append(passage)
            counts[truth] += 1
            room -= length
    return chosen
