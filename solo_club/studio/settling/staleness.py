"""Rulings that were made under another plot."""

import hashlib
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, Field

from solo_club.case.model import Case
from solo_club.host.reading.names import GUILTY, Names, Scope
from solo_club.store.files import Stored, StoreError, read_or_default, write_stored
from solo_club.store.home import home_folder
from solo_club.studio.checks.spoilers import culprit
from solo_club.studio.checks.terms import Rarity, Terms, terms_of
from solo_club.words import WORD, lemma, pattern, sentences, tidy

_GUILT = pattern(rf"\b({GUILTY})\b")
_SHARED = 0.45
"""A ruling bears on a sentence that holds this share of its weight, rare words weighing most."""


class Era(BaseModel):
    """A plot, and the rulings that were made or last confirmed under it."""

    plot: list[str]
    culprit: str | None
    rulings: list[str]


class History(Stored):
    eras: list[Era] = Field(default_factory=list)


class PlotHistory:
    """Kept in the club's home, so that an edit made in another editor, or last week, is noticed too."""

    def __init__(self, case_file: Path) -> None:
        name = hashlib.sha256(bytes(case_file.resolve())).hexdigest()[:16]
        self._path: Path | None = home_folder() / "studio" / f"plot-{name}.json"
        try:
            self._eras = read_or_default(self._path, History).eras
        except StoreError:  # damaged or newer: it is left as it is, and this sitting goes without
            self._path, self._eras = None, []

    def observe(self, case: Case, confirmed: str | None = None) -> None:
        """Files each new ruling, and one just confirmed, under the present plot."""
        present, plot = dict.fromkeys(rulings_of(case)), plot_of(case)
        eras = [
            Era(
                plot=era.plot,
                culprit=era.culprit,
                rulings=[text for text in era.rulings if text in present and text != confirmed],
            )
            for era in self._eras
        ]
        filed = {text for era in eras for text in era.rulings}
        if not any(era.plot == plot for era in eras):
            eras.append(Era(plot=plot, culprit=culprit_of(case), rulings=[]))
        next(era for era in eras if era.plot == plot).rulings += [
            text for text in present if text not in filed
        ]
        if (eras := [era for era in eras if era.rulings]) != self._eras:
            self._eras = eras
            if self._path:
                with suppress(StoreError):  # a reminder is not worth stopping the writer for
                    write_stored(self._path, History(eras=eras))

    def stale(self, case: Case) -> dict[str, str]:
        """Each doubtful ruling with the change that casts the doubt, the most closely touched first."""
        plot = plot_of(case)
        changed = [era for era in self._eras if era.plot != plot]
        if not changed:
            return {}
        bearing = Bearing(case)
        found = [touched for era in changed for touched in bearing.touched(era, plot)]
        stale = {ruling: change for _, ruling, change in sorted(found, key=lambda touched: -touched[0])}
        for era in changed:
            stale |= about_culprits(case, era)
        return stale


def culprit_of(case: Case) -> str | None:
    return person.name if (person := culprit(case)) else None


def about_culprits(case: Case, era: Era) -> dict[str, str]:
    """With a new culprit, all that is ruled of the old one, the new one or "the killer" is in doubt."""
    now = culprit_of(case)
    if now in (None, era.culprit) or era.culprit not in {person.name for person in case.cast}:
        return {}
    names = Names(case, Scope.ALL)
    return {
        text: f"The culprit is now {now}, not {era.culprit}."
        for text in era.rulings
        if _GUILT.search(text) or any(m.entry.name in (now, era.culprit) for m in names.people_in(tidy(text)))
    }


def rulings_of(case: Case) -> list[str]:
    return [*case.rulings.facts, *case.rulings.falsehoods, *case.rulings.unimportant]


def plot_of(case: Case) -> list[str]:
    told = [
        *(text for element in case.elements.values() for text in (element.truth, *element.requires)),
        *case.facts,
        *sentences(case.solution),
        *(f"It is false that: {text}" for text in (*case.false_premises, *case.falsehoods)),
        *(f"{entry.name} is {alias}." for entry in case.entries for alias in entry.secret_aliases),
    ]
    return list(dict.fromkeys(filter(None, map(tidy, told))))


class Bearing:
    def __init__(self, case: Case) -> None:
        self._names = Names(case, Scope.ENTRIES)
        self._terms_of = {text: self._terms(text) for text in rulings_of(case)}
        self._rarity = Rarity(self._terms_of.values())

    def touched(self, era: Era, plot: list[str]) -> list[tuple[float, str, str]]:
        gone = {text: self._terms(text) for text in era.plot if text not in plot}
        new = {text: self._terms(text) for text in plot if text not in era.plot}
        changes = [
            (terms, self._difference(terms, others), f"{label}: {text}")
            for label, these, others in (("Now", new, gone), ("No longer", gone, new))
            for text, terms in these.items()
        ]
        capitalised = (word for text in (*gone, *new) for word in WORD.findall(text) if word[0].isupper())
        names = {lemma(word.lower()) for word in capitalised}  # a new name alone changes nothing else
        found = []
        for ruling in filter(self._terms_of.__contains__, era.rulings):
            own = self._terms_of[ruling]
            shares = [
                (self._rarity.share(own, terms), change)
                for terms, difference, change in changes
                if own & difference or (difference - names and own and own <= terms)
            ]
            share, change = max(shares, key=lambda pair: pair[0], default=(0.0, ""))
            if share >= _SHARED:
                found.append((share, ruling, change))
        return found

    @staticmethod
    def _difference(terms: Terms, others: dict[str, Terms]) -> Terms:
        """The words that set a sentence apart from its other version, if it has one."""
        twin = max(others.values(), key=lambda other: len(terms & other), default=frozenset())
        return terms ^ twin if len(terms & twin) * 2 >= len(terms) else terms

    def _terms(self, text: str) -> Terms:
        return terms_of(self._names.unify(tidy(text)))
