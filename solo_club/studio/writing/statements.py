"""Plain statements out of questions."""

import re
from dataclasses import dataclass

from solo_club.case.model import Case
from solo_club.host.reading.names import Names, Scope
from solo_club.host.reading.reader import Reader
from solo_club.host.stated import wording
from solo_club.words import AUXILIARY, WORD, lemma, pattern, tidy

_QUESTION = pattern(rf"({AUXILIARY}) (.+)")
_PRONOUN = pattern(
    r"(it|he|she|they|there|we|you|i|(some|any|every|no)(one|body|thing)( else)?|th(is|at)(?= an? | the ))\b"
)
_DETERMINER = pattern(r"(the|an?|any|some|all|both|this|that|his|her|their|more|one|two)\b")
_OPENS_PREDICATE = pattern(
    r"\w{2,}ed|\w+ly|an?|the|in|on|at|with|by|from|to|for|inside|outside|about|before|after|during|"
    r"ever|still|also|alone|be|been|there|important"
)
_ANY = pattern(r"\bany(one|body|thing|)\b")
_CALLS_FOR_ANY = pattern(
    r"\b(not?|never|no\w*(one|body|thing)|without|before|than|if|whether|could|hardly|stop\w*|prevent\w*|"
    r"den(y|ied)|refus\w+|\w+n't)\b"
)
_IRREGULAR = """begin:began bite:bit blow:blew break:broke bring:brought build:built buy:bought catch:caught
    choose:chose come:came cut:cut dig:dug draw:drew drink:drank drive:drove eat:ate fall:fell feed:fed
    feel:felt fight:fought find:found flee:fled fly:flew forget:forgot get:got give:gave go:went grow:grew
    hear:heard hide:hid hit:hit hold:held hurt:hurt keep:kept know:knew lead:led leave:left lend:lent let:let
    light:lit lose:lost make:made mean:meant meet:met pay:paid put:put read:read ride:rode ring:rang run:ran
    say:said see:saw sell:sold send:sent set:set shoot:shot shut:shut sing:sang sit:sat sleep:slept
    speak:spoke spend:spent stand:stood steal:stole strike:struck swear:swore swim:swam take:took
    teach:taught tear:tore tell:told think:thought throw:threw wake:woke wear:wore win:won write:wrote"""
_PAST = dict(pair.split(":") for pair in _IRREGULAR.split()) | {"do": "did"}


@dataclass(frozen=True)
class PlainClaim:
    statement: str
    denied: bool
    """Whether the question says the opposite of the statement."""
    asked: str
    """The question as the host read it."""
    standalone: str
    """The question, worded so that it needs no other before it."""
    leans: bool
    """Whether the question may point back to the previous one."""


def claim_in(case: Case, question: str, previous: str | None = None) -> PlainClaim:
    """What a question claims, in words that the host matches to it by code."""
    reader = Reader(case)
    reading = reader.read(question, previous)
    asked = reading.question.text
    plain = asked.rstrip(" ?.!")
    statement = next((text for text in word_orders(plain, case) if wording(text) == wording(plain)), plain)
    is_completed = asked != reader.read(question).question.text
    if reading.referents or is_completed:
        question = f"Is it false that {plain}?" if reading.denied else asked
    leans = is_completed or reading.question.previous is not None
    return PlainClaim(as_sentence(affirmative(statement), case), reading.denied, asked, question, leans)


def affirmative(statement: str) -> str:
    """A question's "any" is a statement's "some", as far as the first word that calls for "any" again."""
    end = found.start() if (found := _CALLS_FOR_ANY.search(statement)) else len(statement)
    return _ANY.sub(lambda word: f"some{word[1]}", statement[:end]) + statement[end:]


def word_orders(question: str, case: Case) -> list[str]:
    """The question with its verb behind its subject, from the most natural way to the safest."""
    parts = _QUESTION.fullmatch(question)
    if not parts:
        return []
    verb, rest = parts[1].lower(), parts[2]
    end = subject_end(rest, Names(case, Scope.ALL))
    subject, predicate = rest[:end].split(), rest[end:].split()
    orders = [[*subject, verb, *predicate]]
    if verb == "did" and predicate and (past := past_tense(predicate[0].lower())):
        orders.insert(0, [*subject, past, *predicate[1:]])
    return [" ".join(order) for order in orders]


def subject_end(text: str, names: Names) -> int:
    if pronoun := _PRONOUN.match(text):
        return pronoun.end()
    mentions = {mention.start: mention.end for mention in (*names.things_in(text), *names.people_in(text))}
    spans = list(re.finditer(r"\S+", text))
    index = 1 if _DETERMINER.match(text) and 0 not in mentions and len(spans) > 1 else 0
    while index < len(spans) - 1:
        known = mentions.get(spans[index].start())
        while known and index < len(spans) - 1 and spans[index].end() < known:
            index += 1
        word, following = spans[index][0], spans[min(index + 1, len(spans) - 1)][0]
        after = spans[index + 2][0] if index + 2 < len(spans) else None
        if following in ("of", "and") and after:
            index += 2 + (bool(_DETERMINER.fullmatch(after)) and spans[index + 2].start() not in mentions)
        elif word.endswith("'s") or (not known and word[0].isupper() and following[0].isupper()):
            index += 1
        elif not known and after and not is_predicate(following) and is_predicate(after, surely=True):
            return spans[index + 1].end()
        else:
            break
    return spans[min(index, len(spans) - 1)].end()


def is_predicate(word: str, surely: bool = False) -> bool:
    """Whether the word can follow a subject; `surely`, whether it is a verb that must."""
    inflected = lemma(word.lower()) != word.lower() and not word.endswith("s")
    return inflected or (not surely and (word in _PAST or bool(_OPENS_PREDICATE.fullmatch(word))))


def past_tense(verb: str) -> str | None:
    spellings = [f"{verb}d"] if verb.endswith("e") else [f"{verb}{verb[-1]}ed", f"{verb}ed"]
    if re.search(r"[^aeiou]y$", verb):
        spellings = [f"{verb[:-1]}ied"]
    elif not re.fullmatch(r"[^aeiou]+[aeiou][^aeiouwxy]|\w+(mit|nap|el)", verb):
        spellings = spellings[-1:]
    return _PAST.get(verb) or next((past for past in spellings if lemma(past) == verb), None)


def is_past_tense(word: str) -> bool:
    return word in _PAST.values() or (word.endswith("ed") and lemma(word) != word)


def as_sentence(text: str, case: Case) -> str:
    """With a capital and a stop, and with the accents that the host's reading takes off."""
    prose = " ".join([case.statement, case.solution, *(entry.name for entry in case.entries)])
    accented = {tidy(word): word for word in WORD.findall(prose.replace("'", " ")) if not word.isascii()}
    text = re.sub(r"[^\W_]+", lambda word: accented.get(word[0], word[0]), text)
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", '"')) else ".")
