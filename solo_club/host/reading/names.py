"""Finding the people, places and things that a text mentions, under any of their names."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from solo_club.case.model import Case, Entry, Person
from solo_club.words import AUXILIARY, WORD, pattern, tidy, words

GUILTY = "culprit|killer|murderer|murderess|thief|criminal|perpetrator|villain|guilty party|wrongdoer"
TITLES = frozenset(
    words(
        "mr mrs ms miss master dr doctor sir lady lord dame madame monsieur reverend rev canon father sister "
        "brother aunt uncle colonel major captain general admiral lieutenant sergeant constable inspector "
        "professor alderman judge nurse old young little the of"
    )
)
_ALSO_VERBS = frozenset({"will", "may"})
_INDEFINITE = pattern(r"\b(an?|any|another|no|other|second|some) $")
_DEFINITE = pattern(rf"^$|(^({AUXILIARY})|'s|[:,.;]|\b(in|at|from|his|her|their|that|this|was it)) $")
_ARTICLE = pattern(r"\b(an?|the) $")


@dataclass(frozen=True)
class Mention:
    entry: Entry
    handle: str
    """The entry's shortest name, which stands for it before the judge."""
    start: int
    end: int
    is_name: bool
    """Whether it is by name ("Mrs Pym") rather than by description ("the housekeeper")."""


class Scope(Enum):
    PUBLIC = auto()
    """What the player has been told: the only scope for anything shown or free."""
    ENTRIES = auto()
    """Secret entries too, but no secret alias, since "the killer" must not earn an element."""
    ALL = auto()


class Names:
    def __init__(self, case: Case, scope: Scope) -> None:
        secrets = scope is Scope.ALL
        known = [entry for entry in case.entries if entry.intro or scope is not Scope.PUBLIC]
        self.people = [entry for entry in known if isinstance(entry, Person)]
        self._places = case.places
        self._common_words = {word for word in WORD.findall(case.statement) if word.islower()} | _ALSO_VERBS
        self._forms: dict[str, tuple[Entry, bool]] = {}
        self._handles: dict[str, str] = {}
        owners = Counter(
            key for entry in known for key in {_key(form) for form in _all_forms(entry, secrets)}
        )
        for entry in known:
            forms = [form for form in _all_forms(entry, secrets) if owners[_key(form)] == 1]
            declared = [entry.name, *entry.aliases]
            shared = [form for form in declared if self._alone_declares(known, entry, form)]
            self._register(entry, [*forms, *shared])
        self._people = _finder(key for key, (entry, _) in self._forms.items() if isinstance(entry, Person))
        self._things = _finder(
            key for key, (entry, _) in self._forms.items() if not isinstance(entry, Person)
        )

    @staticmethod
    def _alone_declares(known: list[Entry], entry: Entry, form: str) -> bool:
        """A writer who gives a shared surname to one person as an alias means that person by it."""
        others = (other for other in known if other is not entry)
        return all(_key(form) not in map(_key, (other.name, *other.aliases)) for other in others)

    def _register(self, entry: Entry, forms: list[str]) -> None:
        own_words = set(words(tidy(entry.name)))
        names = []
        for form in map(tidy, forms):
            parts = set(words(form)) - {"the"}
            is_name = bool(parts - TITLES) and parts <= own_words | TITLES
            if _key(form):
                self._forms[_key(form)] = (entry, is_name)
            if is_name and isinstance(entry, Person) and form[0].isupper():
                names.append(form)
        by_brevity = sorted(names, key=lambda name: (len(name.split()), name.lower() in self._common_words))
        self._handles[entry.name] = by_brevity[0] if by_brevity else tidy(entry.name)

    @property
    def name_words(self) -> set[str]:
        return {
            key for key, (entry, _) in self._forms.items() if isinstance(entry, Person) and " " not in key
        }

    def handle(self, entry: Entry) -> str:
        return self._handles[entry.name]

    def people_in(self, text: str) -> list[Mention]:
        return list(self._mentions(self._people, text))

    def things_in(self, text: str) -> list[Mention]:
        return list(self._mentions(self._things, text))

    def _mentions(self, finder: re.Pattern[str], text: str) -> Iterator[Mention]:
        for match in finder.finditer(text):
            entry, is_name = self._forms[_key(match["form"])]
            before = text[max(0, match.start("form") - 10) : match.start("form")]
            if isinstance(entry, Person) and is_name:
                if self._is_ordinary_word(entry, match["form"], before):
                    continue
            elif _INDEFINITE.search(before):
                continue
            elif " " not in match[0] and not _DEFINITE.search(before):
                continue  # a verb, as in "did she drug it", or a role, as in "to become mayor"
            yield Mention(entry, self.handle(entry), match.start(), match.end(), is_name)

    def _is_ordinary_word(self, entry: Entry, typed: str, before: str) -> bool:
        """Whether "bell" is the thing that rings rather than Miss Bell."""
        if " " in typed or not typed.islower() or not self.handle(entry)[0].isupper():
            return False
        return typed in _ALSO_VERBS or bool(_ARTICLE.search(before))

    def shorten(self, text: str) -> str:
        """Each person's name as the handle. Descriptions stay as they are."""
        return _rewrite(text, self.people_in(text), lambda m, typed: m.handle if m.is_name else typed)

    def gloss_people(self, text: str, *, once: bool = False) -> str:
        """As `shorten`, with the name after each description: "the housekeeper (Pym)".

        Replacing it outright would turn "Was Pym the housekeeper?" into nonsense.
        With `once`, nobody is glossed whom the text also names.
        """
        mentions = self.people_in(text)
        named = {mention.handle for mention in mentions if mention.is_name} if once else set()

        def person(mention: Mention, typed: str) -> str:
            if mention.is_name:
                return mention.handle
            return typed if mention.handle in named else f"{typed} ({mention.handle})"

        return _rewrite(text, mentions, person)

    def gloss(self, text: str) -> str:
        """As `gloss_people`, and likewise for places and things: "the rug (matting)"."""

        def thing(mention: Mention, typed: str) -> str:
            is_plain = words(typed)[-1] in words(mention.handle)
            return typed if is_plain else f"{typed} ({mention.handle.removeprefix('the ')})"

        return self.gloss_people(_rewrite(text, self.things_in(text), thing))

    def spell_out(self, text: str) -> str:
        """Places in full, where only a part is typed: "the top gallery" for "the gallery"."""

        def place(mention: Mention, typed: str) -> str:
            is_part = mention.entry in self._places and set(words(typed)) < set(words(mention.handle))
            has_article = words(typed)[0] == "the"
            return (
                (mention.handle if has_article else mention.handle.removeprefix("the ")) if is_part else typed
            )

        return _rewrite(text, self.things_in(text), place)

    def unify(self, text: str) -> str:
        """Every mention as the handle."""
        text = _rewrite(text, self.things_in(text), lambda mention, _: mention.handle)
        return _rewrite(text, self.people_in(text), lambda mention, _: mention.handle)

    def unify_if_distinct(self, text: str) -> str:
        """As `unify`, unless it would turn "Pym is the heir" into "Pym is Pym"."""
        people = [mention.handle for mention in self.people_in(text)]
        return self.unify(text) if len(people) == len(set(people)) else self.shorten(text)

    def mask(self, text: str) -> str:
        """Without the people, whose names would swamp an embedding."""
        return _rewrite(text, self.people_in(text), lambda *_: "someone")


def _all_forms(entry: Entry, secrets: bool) -> list[str]:
    is_guilt = pattern(rf"(the )?({GUILTY})").fullmatch
    forms = [*entry.aliases, entry.name, *entry.secret_aliases]
    if not secrets:
        forms = [form for form in (*entry.aliases, entry.name) if not is_guilt(form)]
    elif any(map(is_guilt, forms)):
        forms += ["the culprit", "the perpetrator", "the guilty party"]
    parts = tidy(entry.name).split()
    if isinstance(entry, Person) and len(parts) > 1 and all(part[0].isupper() for part in parts):
        given = [part for part in parts if part.lower() not in TITLES]
        forms += [*reversed(given), " ".join(given)]
        forms += [f"{parts[0]} {part}" for part in given if parts[0].lower() in TITLES]
    return forms


def _key(form: str) -> str:
    return " ".join(words(tidy(form))).removeprefix("the ")


def _finder(keys: Iterable[str]) -> re.Pattern[str]:
    forms = "|".join(re.escape(key).replace(r"\ ", "[ -]") for key in sorted(keys, key=len, reverse=True))
    return re.compile(rf"\b(?:the )?(?P<form>{forms or '(?!)'})\b", re.IGNORECASE | re.ASCII)


def _rewrite(text: str, mentions: list[Mention], render: Callable[[Mention, str], str]) -> str:
    for mention in reversed(mentions):
        text = (
            text[: mention.start] + render(mention, text[mention.start : mention.end]) + text[mention.end :]
        )
    return text
