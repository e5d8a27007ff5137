"""Checking a move before anything is paid or the host is troubled."""

from dataclasses import replace
from typing import cast

from solo_club.meeting import moves as m
from solo_club.meeting.detectives import CLICHE_PROMPTS
from solo_club.meeting.options import Action, Refusal, appealable, citable_cliches, unspent_cliches, why_not
from solo_club.meeting.sameness import PublicNames, claims
from solo_club.meeting.state import Meeting
from solo_club.text import printable
from solo_club.words import tidy_words

MAX_NOTE_LENGTH = 2000


ACTIONS: dict[type, Action] = {
    m.Ask: Action.ASK,
    m.Interrupt: Action.INTERRUPT,
    m.Pass: Action.PASS,
    m.Deduce: Action.DEDUCE,
    m.Refute: Action.REFUTE,
    m.BuyClue: Action.CLUE,
    m.Borrow: Action.BORROW,
    m.Resign: Action.RESIGN,
    m.CarryOn: Action.CARRY_ON,
    m.Nudge: Action.NUDGE,
    m.Reveal: Action.REVEAL,
    m.SeeSolution: Action.SEE_SOLUTION,
    m.Appeal: Action.APPEAL,
}


def check[MoveT: m.Move](meeting: Meeting, move: MoveT) -> MoveT:
    """The move with its text tidied and its cliché spelt out. Raises `Refusal` if it is not allowed."""
    if type(move) in ACTIONS and (reason := why_not(meeting, ACTIONS[type(move)])):
        raise Refusal(reason)
    return cast(MoveT, tidied(meeting, move))


def tidied(meeting: Meeting, move: m.Move) -> m.Move:
    match move:
        case m.Ask(question):
            return m.Ask(one_question(question))
        case m.Interrupt(cliche, question):
            return m.Interrupt(cliche_to_cite(meeting, cliche), one_question(question))
        case m.Deduce():
            return fresh_deduction(meeting, move)
        case m.BuyClue(cliche):
            return m.BuyClue(cliche_to_spend(meeting, cliche))
        case m.Refute(count) if not 0 <= count <= 4:
            raise Refusal("Bet on how many elements were right: 0, 1, 2, 3 or 4.")
        case m.Appeal(number) if number not in appealable(meeting):
            raise Refusal(f"Deduction {number} is not one that you staked and lost.")
        case m.AddNote(text):
            if not (note := printable(text).strip()) or len(note) > MAX_NOTE_LENGTH:
                raise Refusal(f"A note needs from 1 to {MAX_NOTE_LENGTH:,} characters.")
            return m.AddNote(note)
        case m.RemoveNote(number) if not 1 <= number <= len(meeting.notes):
            raise Refusal(f"There is no note {number}.")
        case m.Flag(number) if not 1 <= number <= len(meeting.exchanges):
            raise Refusal(f"There is no answer {number}.")
    return move


def one_question(text: str) -> str:
    if not (question := " ".join(printable(text).split())):
        raise Refusal("Type a question that can be answered with yes or no.")
    return question


def fresh_deduction(meeting: Meeting, move: m.Deduce) -> m.Deduce:
    text = printable(move.text).strip()
    if not tidy_words(text):
        raise Refusal("The deduction is empty. Say what happened, how, why, where and when, and who did it.")
    if meeting.switches.no_repeats and meeting.stakes and not meeting.carried_on:
        names = PublicNames(meeting.case)
        claimed = claims(text, names)
        for number, stake in enumerate(meeting.stakes, 1):
            if claims(stake.made.text, names) == claimed:
                raise Refusal(f"That is the same as deduction {number}. Change at least one element.")
    return replace(move, text=text, fields=tuple((element, printable(said)) for element, said in move.fields))


def cliche_to_spend(meeting: Meeting, typed: str | None) -> str:
    unspent = unspent_cliches(meeting, meeting.actor)
    if not typed or not typed.strip():
        return unspent[0]
    cliche = find_cliche(meeting, typed, unspent)
    if cliche not in unspent:
        raise Refusal(f"“{cliche}” has had its clue. You still have: {'; '.join(unspent)}.")
    return cliche


def cliche_to_cite(meeting: Meeting, typed: str) -> str:
    citable = citable_cliches(meeting, meeting.actor)
    cliche = find_cliche(meeting, typed, citable) if typed.strip() else citable[0]
    if cliche in citable:
        return cliche
    if cliche in meeting.chain[-1].verdict.touches:
        raise Refusal(f"You have already interrupted on that subject as “{cliche}”.")
    raise Refusal(f"The question does not touch “{cliche}”. You may cite: {'; '.join(citable)}.")


def find_cliche(meeting: Meeting, typed: str, offered: tuple[str, ...]) -> str:
    """By its number among those offered, its whole text, its heading, or the starts of some of its words."""
    wanted, owned = tidy_words(typed), meeting.cliches(meeting.actor)
    headings = meeting.setup.seats[meeting.actor].detective.model_dump(include=set(CLICHE_PROMPTS))
    named = {
        **headings,
        **{str(number): cliche for number, cliche in enumerate(offered, 1)},
        **{" ".join(tidy_words(cliche)) or cliche: cliche for cliche in owned},
    }
    if cliche := named.get(" ".join(wanted) or typed):
        return str(cliche)
    for among in (offered, owned):
        found = {
            c
            for c in among
            if wanted and all(any(w.startswith(part) for w in tidy_words(c)) for part in wanted)
        }
        if len(found) == 1:
            return found.pop()
    raise Refusal(f"Name one of your clichés: {'; '.join(offered)}.")
