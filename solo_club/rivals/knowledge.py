"""What the table has heard, and so what a rival may ask or say without spoiling the twist."""

from functools import cached_property
from itertools import pairwise
from math import ceil

from solo_club.case.model import Answer, Element
from solo_club.meeting.view import QuestionNote, View
from solo_club.rivals.briefing import Briefing, Inquiry, Statement, Terms
from solo_club.words import tidy_words

NEGATIONS = frozenset({"not", "never", "no", "nobody", "innocent", "without"})


class Knowledge:
    def __init__(self, briefing: Briefing, view: View) -> None:
        self.briefing, self.view = briefing, view
        self.clues = {briefing.clue_numbers[clue.text] for clue in view.notebook.clues}
        self.notes = [(note, self._inquiry_behind(note)) for note in view.notebook.questions]
        self.answers = {inquiry: note.answer.plain for note, inquiry in self.notes if inquiry}
        affirmed = [note for note, _ in self.notes if note.answer.plain is Answer.YES]
        self._found_by_people = Terms().union(
            *(self.terms_of(note) for note in affirmed if view.seats[note.seat].strength is None)
        )
        self.clue_terms = Terms().union(*(briefing.terms(clue.text) for clue in view.notebook.clues))
        self._touched = self.clue_terms.union(*map(self.terms_of, affirmed))

    @cached_property
    def raised(self) -> Terms:
        return Terms().union(*(self.terms_of(note) for note, _ in self.notes))

    def terms_of(self, note: QuestionNote) -> Terms:
        """None for a denial, which would otherwise read as its opposite."""
        if not NEGATIONS.isdisjoint(tidy_words(note.question)):
            return Terms()
        return self.briefing.terms(" ".join((note.question, *(name for _, name in note.referents))))

    def _inquiry_behind(self, note: QuestionNote) -> Inquiry | None:
        """The rival's own question, or the one that a person has put in other words."""
        inquiries, background = self.briefing.inquiries, self.briefing.background
        if found := next((i for i in inquiries if i.question == note.question), None):
            return found
        terms = self.terms_of(note) - background
        if terms and terms <= self.briefing.names.people.keys():
            terms |= {"culprit"}  # "Did the cook do it?"
        return next((i for i in reversed(inquiries) if terms and i.terms - background == terms), None)

    @cached_property
    def unrulable(self) -> set[str]:
        exchanges = pairwise(self.view.conversation)
        return {asked.text for asked, reply in exchanges if reply.answer and reply.answer.is_free}

    @cached_property
    def unlocked(self) -> list[Inquiry]:
        return [inquiry for inquiry in self.briefing.inquiries if self._is_unlocked(inquiry)]

    @cached_property
    def askable(self) -> list[Inquiry]:
        return [i for i in self.unlocked if i not in self.answers and i.question not in self.unrulable]

    @cached_property
    def sayable(self) -> set[Statement]:
        return {statement for inquiry in self.unlocked for statement in inquiry.voices}

    @cached_property
    def confirmed(self) -> set[Statement]:
        return {s for inquiry, answer in self.answers.items() if answer is Answer.YES for s in inquiry.voices}

    def _is_unlocked(self, inquiry: Inquiry) -> bool:
        lead = inquiry.lead
        if lead is None:
            touched = all(covers(self._touched, statement.telling, 1 / 3) for statement in inquiry.voices)
            return touched or self._clues_have_run_out(inquiry.fits[0].element)
        if not (lead.after_yes or lead.after_no or lead.after_clues) or inquiry in self.answers:
            return True
        return (
            not self.clues.isdisjoint(lead.after_clues)
            or any(self.answer_to(name) is Answer.YES for name in lead.after_yes)
            or any(self.answer_to(name) in (Answer.NO, Answer.NO_IMPORTANCE) for name in lead.after_no)
            or any(s.telling and covers(self._found_by_people, s.telling, 1 / 2) for s in inquiry.voices)
        )

    def _clues_have_run_out(self, element: Element) -> bool:
        """The writer's every hint at an element touches all its candidates, once the meeting is well on."""
        about = self.briefing.clues_about[element]
        return bool(about) and about <= self.clues and 2 * len(self.clues) > len(self.briefing.clue_numbers)

    def answer_to(self, lead_name: str) -> Answer | None:
        inquiry = self.briefing.named.get(lead_name)
        return self.answers.get(inquiry) if inquiry else None


def covers(heard: Terms, wanted: Terms, share: float) -> bool:
    return len(heard & wanted) >= ceil(share * len(wanted))
