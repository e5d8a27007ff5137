"""All that a rival knows of a case. Nothing in it depends on which candidate is true."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from solo_club.case.model import Case, Element, Lead
from solo_club.host.host import MAX_QUESTION_LENGTH
from solo_club.meeting.sameness import PublicNames
from solo_club.rivals.wording import USUAL_WORDS, as_question, suspect_question, usual_questions
from solo_club.words import sentences

Terms = frozenset[str]


@dataclass(frozen=True, eq=False)
class Statement:
    text: str
    marks: Terms
    """The terms that tell it from the element's other candidates."""
    telling: Terms
    """Those of its marks that would give something away."""


@dataclass(frozen=True, eq=False)
class Candidate:
    element: Element
    statements: tuple[Statement, ...]
    marks: Terms
    suspect: str | None = None
    """The name, where the candidate only accuses one of the cast."""


@dataclass(frozen=True, eq=False)
class Inquiry:
    question: str
    terms: Terms
    fits: tuple[Candidate, ...] = ()
    """The candidates, all of one element, under which the answer would be yes; first any that it voices."""
    voices: tuple[Statement, ...] = ()
    """The statements that asking it gives away."""
    lead: Lead | None = None


class Briefing:
    def __init__(self, case: Case) -> None:
        self.names = PublicNames(case)
        self.clue_numbers = {clue.text: number for number, clue in enumerate(case.clues, 1)}
        self.clues_about = {
            element: {number for number, clue in enumerate(case.clues, 1) if element in clue.points_to}
            for element in Element
        }
        self._terms: dict[str, Terms] = {}
        pools = {element: pool(case, element) for element in Element}
        everything = [" ".join(texts) for candidates in pools.values() for texts in candidates]
        self.background = self._shared(everything, 0.4).intersection(self.names.people)
        """Whoever the whole case is about."""
        self.candidates = {element: self._candidates(case, element, pools[element]) for element in Element}
        leads = [self._follow(lead, case.leads) for lead in case.leads]
        self.led = {statement for inquiry in leads for statement in inquiry.voices}
        usual = (Inquiry(question, self.terms(question)) for question in usual_questions(case))
        inquiries = {i.question: i for i in (*usual, *self._direct(case), *leads)}
        self.inquiries = [i for i in inquiries.values() if 0 < len(i.question) <= MAX_QUESTION_LENGTH]
        self.named = {i.lead.name: i for i in self.inquiries if i.lead and i.lead.name}

    def terms(self, text: str) -> Terms:
        if text not in self._terms:
            self._terms[text] = self.names.terms(text)
        return self._terms[text]

    def _shared(self, texts: list[str], share: float) -> Terms:
        counts = Counter(term for text in texts for term in self.terms(text))
        return frozenset(term for term, count in counts.items() if count > max(1, share * len(texts)))

    def _candidates(self, case: Case, element: Element, wordings: list[tuple[str, ...]]) -> list[Candidate]:
        common = self._shared([" ".join(texts) for texts in wordings], 0.6) | self.background
        harmless = USUAL_WORDS.union(self.names.people)
        if element is Element.WHERE_WHEN:
            harmless |= self.terms(" ".join((case.statement, *(e.name for e in case.entries if e.intro))))
        # A frame that all the candidates share may itself be the twist.
        known = self.terms(case.statement) | self.terms(case.elements[element].asks or "")
        candidates = []
        for texts in wordings:
            statements = tuple(
                Statement(text, self.terms(text) - common, self.terms(text) - harmless - (common & known))
                for text in texts
            )
            marks = Terms().union(*(statement.marks for statement in statements))
            suspect = self._accused(texts, marks) if element is Element.WHO else None
            candidates.append(Candidate(element, statements, marks, suspect))
        if element is Element.WHO:
            candidates += self._other_suspects(candidates)
        return candidates

    def _accused(self, texts: tuple[str, ...], marks: Terms) -> str | None:
        first = self.names.marked(texts[0]).partition(" ")[0]
        alone = len(texts) == 1 and marks.intersection(self.names.people) == {first}
        return self.names.people[first] if alone else None

    def _other_suspects(self, candidates: list[Candidate]) -> list[Candidate]:
        """Leaving anyone of the cast unsuspected would clear him."""
        accused = {candidate.suspect for candidate in candidates}
        return [
            Candidate(Element.WHO, (Statement(name, Terms({mark}), Terms()),), Terms({mark}), name)
            for mark, name in self.names.people.items()
            if name not in accused and mark not in self.background
        ]

    def _follow(self, lead: Lead, leads: tuple[Lead, ...]) -> Inquiry:
        candidates = self.candidates[lead.element] if lead.element else []
        picked = {c: [s for s in c.statements if picks_out(lead.fits, s.text)] for c in candidates}
        fits = tuple(candidate for candidate in candidates if picked[candidate])
        narrower = [
            words
            for later in leads
            if lead.name in later.after_yes and later.element is lead.element
            for words in later.fits
        ]
        voices = (
            tuple(s for s in picked[fits[0]] if not picks_out(narrower, s.text)) if len(fits) == 1 else ()
        )
        return Inquiry(lead.question, self.terms(lead.question), fits, voices, lead)

    def _direct(self, case: Case) -> Iterator[Inquiry]:
        for candidates in self.candidates.values():
            for candidate in candidates:
                if candidate.suspect:
                    question = suspect_question(candidate.suspect)
                    yield Inquiry(question, self.terms(question), (candidate,))
                    continue
                for statement in candidate.statements:
                    if statement not in self.led:
                        question = as_question(statement.text, case)
                        terms = self.terms(statement.text)
                        also = (c for c in candidates if c is not candidate and self._includes(c, statement))
                        yield Inquiry(question, terms, (candidate, *also), (statement,))

    def _includes(self, candidate: Candidate, statement: Statement) -> bool:
        """As "in the study at dawn" includes "in the study"."""
        return any(self.terms(statement.text) < self.terms(other.text) for other in candidate.statements)


def pool(case: Case, element: Element) -> list[tuple[str, ...]]:
    """The true answer and the false ones, in an order and a form that do not tell them apart."""
    text = case.elements[element]
    return sorted({tuple(sentences(answer)) for answer in (" ".join(text.required), *text.decoys)} - {()})


def picks_out(fragments: Iterable[str], sentence: str) -> bool:
    return any(" ".join(sentences(fragment)).casefold() in sentence.casefold() for fragment in fragments)
