"""Plain facts out of the solution's prose."""

import re
from collections.abc import Iterator

from solo_club.case.model import Case
from solo_club.host.reading.names import Mention, Names, Scope
from solo_club.host.reading.pronouns import Resolution
from solo_club.host.stated import wording
from solo_club.studio.writing.statements import as_sentence, is_past_tense
from solo_club.words import pattern, sentences, tidy, words

SHORTEST_FACT = 3
_CLAUSE_BREAK = re.compile(r"; (?:and |but )?|, (?:but|for) (?=(?:he|she|they|it|the|[A-Z]\w+) )")
_HELPING_VERB = pattern(r"\b(is|was|were|been|being|has|had|have|did|could|would)\b")
_NEXT_DEED = re.compile(
    r"(?:,? and|,)(?: then)? (?=(?P<helped>(?:is|was|has|had) )|"
    r"(?P<verb>[a-z]+) (?:the|an?|his|her|their|it|him|them|to|in|into|at|on|up|down|out|away|back|"
    r"[A-Z]\w+)\b)"
)
_OTHER_CLAUSE = pattern(
    r'\b(that|who\w*|which|what|when|where|while|because|if|until|so|as|before|after|not|never|nobody)\b|["(:]'
)


def proposed_facts(case: Case) -> list[str]:
    """The solution's claims that are not yet facts, with names for the pronouns that are plain."""
    names = Names(case, Scope.ALL)
    stated = {wording(tidy(text)) for text in (*case.facts, *case.misleading, *case.rulings.facts)}
    proposals, previous = [], None
    for sentence in sentences(case.solution):
        for clause in filter(None, _CLAUSE_BREAK.split(sentence)):
            previous = Resolution(clause, previous, names).text
            if len(words(clause)) >= SHORTEST_FACT and not clause.endswith("?"):
                claims = () if wording(previous) in stated else one_deed_each(previous, names)
                proposals += [as_sentence(claim, case) for claim in claims if wording(claim) not in stated]
    return list(dict.fromkeys(proposals))


def one_deed_each(clause: str, names: Names) -> Iterator[str]:
    """Parts "Pym locked the door and hid the key", only as far as Pym is surely the one who acts."""
    subject, start, lead = subject_of(clause, names), 0, ""
    if subject:
        for joint in _NEXT_DEED.finditer(clause, subject.end):
            said = clause[max(start, subject.end) : joint.start()]
            if _OTHER_CLAUSE.search(said) or has_second_subject(said, names):
                break
            # After "was" or "had", a past form may be a participle: "was robbed and left in the lane".
            is_deed = joint["verb"] and is_past_tense(joint["verb"]) and not _HELPING_VERB.search(said)
            if "and" in joint[0] if joint["helped"] else is_deed:
                yield lead + clause[start : joint.start()].rstrip(",")
                start, lead = joint.end(), f"{clause[subject.start : subject.end]} "
    yield lead + clause[start:]


def subject_of(clause: str, names: Names) -> Mention | None:
    """The first person named, if the clause's first verb comes straight after him."""
    first = next(iter(names.people_in(clause)), None)
    if first is None or not begins_with_verb(clause[first.end :]):
        return None
    before = clause[: first.start]
    is_late = _OTHER_CLAUSE.search(before) or any(word == "and" or is_verb(word) for word in words(before))
    return None if is_late else first


def has_second_subject(text: str, names: Names) -> bool:
    named = any(begins_with_verb(text[mention.end :]) for mention in names.people_in(text))
    return named or bool(re.search(r"\b(he|she|they)\b|\band (the|an?|his|her|it)\b", text))


def begins_with_verb(text: str) -> bool:
    return text.startswith(" ") and any(map(is_verb, words(text)[:1]))


def is_verb(word: str) -> bool:
    return is_past_tense(word) or bool(_HELPING_VERB.fullmatch(word))
