"""A rival's move, from its briefing and the public view alone. The same view gives the same move."""

import random
from dataclasses import dataclass
from functools import cached_property
from math import prod

from solo_club.case.model import Answer, Element
from solo_club.host.host import MAX_DEDUCTION_LENGTH
from solo_club.meeting.detectives import Strength
from solo_club.meeting.events import Phase
from solo_club.meeting.moves import Ask, Borrow, BuyClue, Deduce, Interrupt, Move, Pass, Refute
from solo_club.meeting.options import LOW_PURSE, STAKE, Action
from solo_club.meeting.sameness import claims
from solo_club.meeting.view import QuestionNote, View
from solo_club.rivals.beliefs import Beliefs, count_odds
from solo_club.rivals.briefing import Briefing, Candidate, Inquiry
from solo_club.rivals.characters import temperament_of
from solo_club.rivals.knowledge import Knowledge
from solo_club.rivals.wording import USUAL_WORDS

WORTH_ASKING = 0.2
IDLE_QUESTION = 0.05
MAX_REPHRASINGS = 2


@dataclass(frozen=True)
class Skill:
    memory: float
    """The share of other people's answers that it takes in."""
    wildness: float
    """How far chance sways its choice of question."""
    needs: float
    """The chance of solving at which it stakes."""
    studious: bool = False
    plans: bool = False
    """Whether it keeps the price of a deduction in hand, and fishes for a yes when it is ready."""


SKILLS = {
    Strength.NOVICE: Skill(memory=0.5, wildness=1.5, needs=0.2),
    Strength.SEASONED: Skill(memory=0.9, wildness=0.5, needs=0.4, plans=True),
    Strength.MASTER: Skill(memory=1.0, wildness=0.1, needs=0.3, studious=True, plans=True),
}


def choose_move(briefing: Briefing, view: View, seed: int) -> Move:
    return Rival(briefing, view, seed).move()


class Rival:
    def __init__(self, briefing: Briefing, view: View, seed: int) -> None:
        self.briefing, self.view, self.seed = briefing, view, seed
        self.seat = view.seats[view.actor]
        self.skill = SKILLS[self.seat.strength or Strength.MASTER]
        self.temperament = temperament_of(self.seat.name)
        self.luck = random.Random(
            f"{seed} {view.actor} {view.phase} {view.round} {len(view.notebook.questions)}"
        )

    @cached_property
    def knowledge(self) -> Knowledge:
        return Knowledge(self.briefing, self.view)

    @cached_property
    def beliefs(self) -> Beliefs:
        return Beliefs(self.knowledge, self.remembers, self.skill.studious)

    def remembers(self, note: QuestionNote) -> bool:
        if note.seat == self.view.actor or self.skill.memory == 1:
            return True
        return random.Random(f"{self.seed} {self.view.actor} {note.number}").random() < self.skill.memory

    def move(self) -> Move:
        match self.view.phase:
            case Phase.INTERRUPTION:
                return self.interruption() or Pass()
            case Phase.REFUTATION:
                return self.bet() or Pass()
            case Phase.LOAN:
                return Borrow() if self.temperament.daring >= 0 else Pass()
            case Phase.DEDUCTION:
                return self.deduction() or Pass()
            case Phase.CLUE:
                return self.clue() or Pass()
        question = self.turn_question()
        return Ask(question) if question else Pass()

    def said(self, candidate: Candidate) -> tuple[str, bool]:
        """As much of a candidate as may be said aloud, and whether that is all of it."""
        if candidate.suspect:
            return candidate.suspect, True
        sayable = [statement for statement in candidate.statements if statement in self.knowledge.sayable]
        # Only true answers run to two sentences, so a guess never does.
        sayable = [statement for statement in sayable if statement in self.knowledge.confirmed] or sayable[:1]
        return " ".join(statement.text for statement in sayable), len(sayable) == len(candidate.statements)

    @cached_property
    def theory(self) -> tuple[Deduce, list[float]]:
        """Its best deduction, with the chance that each element is earned."""
        fields, chances = {}, []
        for element, candidates in self.briefing.candidates.items():
            best = (0.0, 0.0, "")
            for candidate in candidates:
                text, whole = self.said(candidate)
                if text:
                    best = max(best, (self.beliefs.chance([candidate]) * whole, self.luck.random(), text))
            chances.append(best[0])
            if best[0] > 0.05:
                fields[element] = best[2]
        return Deduce.by_field(fields), chances

    @cached_property
    def has_something_new(self) -> bool:
        text, names = self.theory[0].text, self.briefing.names
        if not 0 < len(text) <= MAX_DEDUCTION_LENGTH:
            return False
        return claims(text, names) not in (claims(old.text, names) for old in self.view.notebook.deductions)

    @cached_property
    def ready(self) -> bool:
        if self.seat.borrowed or self.seat.purse < STAKE:
            return False
        needs = self.skill.needs - self.temperament.daring
        if self.seat.purse <= LOW_PURSE:
            needs = min(needs, 0.15)
        return prod(self.theory[1]) >= needs and self.has_something_new

    def deduction(self) -> Move | None:
        if self.ready:
            return self.theory[0]
        # A bold guess that is mostly right buys a count to eliminate from.
        tempted = self.luck.random() < 0.15 + 2 * self.temperament.daring + (0 if self.skill.plans else 0.2)
        affordable = self.seat.purse >= STAKE + (2 * LOW_PURSE if self.skill.plans else 0)
        last_chance = self.seat.purse == STAKE and sum(self.theory[1]) >= 2
        promising = last_chance or (tempted and affordable and sum(self.theory[1]) >= 2)
        return self.theory[0] if promising and self.has_something_new else None

    def worth(self, inquiry: Inquiry) -> float:
        """Most for a question that halves an element's candidates, or that opens the way to a likely one."""
        chance = self.beliefs.chance(inquiry.fits)
        worth = 4 * chance * (1 - chance)
        if inquiry.voices and len(inquiry.fits[0].statements) > 1:
            worth = max(worth, chance * self.knowledge.confirmed.isdisjoint(inquiry.voices))
        elif not inquiry.fits and self.knowledge.raised.isdisjoint(inquiry.terms & USUAL_WORDS - {"culprit"}):
            worth = IDLE_QUESTION * (2 if inquiry.lead else 1)
        return max(worth, self.promise(inquiry, set()))

    def promise(self, inquiry: Inquiry, seen: set[Inquiry]) -> float:
        name = inquiry.lead and inquiry.lead.name
        best = 0.0
        for later in self.locked if name else ():
            if later.lead and name in (*later.lead.after_yes, *later.lead.after_no) and later not in seen:
                seen.add(later)
                best = max(
                    best, self.beliefs.chance(later.fits) * bool(later.voices), self.promise(later, seen)
                )
        return 0.9 * best

    @cached_property
    def locked(self) -> list[Inquiry]:
        unlocked = set(self.knowledge.unlocked)
        return [inquiry for inquiry in self.briefing.inquiries if inquiry.lead and inquiry not in unlocked]

    @cached_property
    def best_inquiry(self) -> tuple[str | None, float]:
        worths = {inquiry.question: self.worth(inquiry) for inquiry in self.knowledge.askable}
        swayed = {
            question: worth * (1 + self.skill.wildness * self.luck.random())
            for question, worth in worths.items()
        }
        question = max(swayed, key=swayed.__getitem__, default=None)
        return question, worths[question] if question else 0.0

    def likely_yes(self) -> str | None:
        """A question to earn the right to deduce: a fresh one if it is all but certain, else a repeat."""
        fresh = max(self.knowledge.askable, key=lambda i: self.beliefs.chance(i.fits), default=None)
        if fresh and self.beliefs.chance(fresh.fits) > 0.85:
            return fresh.question
        answers = reversed(self.knowledge.answers.items())
        known = (i.question for i, answer in answers if answer is Answer.YES)
        return next((question for question in known if question not in self.knowledge.unrulable), None)

    def question(self) -> tuple[str | None, float]:
        tries = self.view.conversation[-2 * MAX_REPHRASINGS :]
        returned = [
            line for line in tries if line.seat == self.view.actor and line.answer and not line.number
        ]
        if len(returned) >= MAX_REPHRASINGS:
            return None, 0.0
        if self.skill.plans and self.ready and (question := self.likely_yes()):
            return question, 1.0
        return self.best_inquiry

    def turn_question(self) -> str | None:
        question, worth = self.question()
        if not self.skill.plans or self.seat.borrowed or (self.ready and self.seat.purse >= LOW_PURSE):
            return question
        # Waiting is free, but a round of nothing but passes ends the meeting.
        others_will_ask = any(not s.out and s.purse > self.seat.purse for s in self.view.seats)
        if self.seat.purse == LOW_PURSE and others_will_ask:
            return None
        return question if worth >= WORTH_ASKING or not self.view.round_had_question else None

    def interruption(self) -> Move | None:
        """Winning the chain pays for the question, so only manners hold it back."""
        option = self.view.option(Action.INTERRUPT)
        rude = self.luck.random() < self.temperament.rudeness
        if not option or not (rude or (self.skill.plans and self.ready)):
            return None
        question, worth = self.question()
        worthwhile = question and worth >= WORTH_ASKING and question != self.view.on_table
        return Interrupt(option.cliches[0], question) if question and worthwhile else None

    def bet(self) -> Move | None:
        if self.skill.plans and self.seat.purse == LOW_PURSE and not self.seat.borrowed:
            return None
        odds = count_odds(self.beliefs.chances_of(self.view.notebook.deductions[-1]).values())
        odds.pop(len(Element), None)
        count = max(odds, key=odds.__getitem__)
        return Refute(count) if odds[count] >= (0.5 - self.temperament.daring) * sum(odds.values()) else None

    def clue(self) -> Move | None:
        option = self.view.option(Action.CLUE)
        if not option or (self.skill.plans and (self.ready or self.seat.purse == LOW_PURSE)):
            return None
        stuck = self.best_inquiry[1] < 2 * WORTH_ASKING
        if stuck or self.luck.random() < self.temperament.curiosity:
            return BuyClue(option.cliches[0])
        return None
