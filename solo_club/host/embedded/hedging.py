"""Whether a deduction that states an element also offers one of its decoys.

An "either ... or" seldom gets this far, since the judge finds neither side stated. Asked of a whole true
solution, though, he often finds a decoy in it, so he is asked only where other signs point to one.
"""

from collections import Counter
from functools import cached_property
from itertools import islice

from solo_club.case.model import Case, ElementText
from solo_club.host.embedded.deberta import Floats
from solo_club.host.embedded.embedder import Embedder
from solo_club.host.embedded.index import FUNCTION_WORDS
from solo_club.host.embedded.judge import Judge
from solo_club.host.embedded.submission import Submission
from solo_club.host.reading.names import Names
from solo_club.words import lemma, pattern, tidy, words

_AFTERTHOUGHT = pattern(r", (?:unless|or failing that)\b([^.;\n]*)")
_BETWEEN_CLAUSES = pattern(r"; |, (?:and|but) ")
_MOST_TRIED = 3
_WORDS_SAID = 0.5
_ALIKE = 0.65
_STATED_ABOVE = 2.0


class Hedging:
    def __init__(self, case: Case, names: Names, judge: Judge, embedder: Embedder) -> None:
        self._case, self._names, self._judge, self._embedder = case, names, judge, embedder

    def offers_a_decoy(self, submission: Submission, text: ElementText) -> bool:
        if any(self._shares(" ".join(_AFTERTHOUGHT.findall(submission.text)), text).values()):
            return True
        clauses = dict.fromkeys(one for part in submission.parts for one in _BETWEEN_CLAUSES.split(part))
        mentions = ((clause, decoy) for clause in clauses for decoy in self._mentioned(clause, text))
        suspected = (mention for mention in mentions if self._is_a_version_of(*mention))
        return any(
            Submission(clause, self._names, self._embedder).says(decoy, self._judge) > _STATED_ABOVE
            for clause, decoy in islice(suspected, _MOST_TRIED)
        )

    def prefers_a_decoy(self, submission: Submission, text: ElementText, score: float) -> bool:
        """Whether a decoy is stated more plainly than the requirement that got this score."""
        decoys = self._mentioned(submission.text, text)[:_MOST_TRIED]
        return any(submission.says(decoy, self._judge) > max(score, _STATED_ABOVE) for decoy in decoys)

    def _is_a_version_of(self, clause: str, decoy: str) -> bool:
        """Whether it is much like the decoy, and more so than like anything true."""
        said, offered = self._vectors([clause, decoy])
        likeness = float(said @ offered)
        return likeness > _ALIKE and likeness > float((self._truths @ said).max())

    @cached_property
    def _truths(self) -> Floats:
        elements = (text for one in self._case.elements.values() for text in (one.truth, *one.requires))
        return self._vectors([*elements, *self._case.facts])

    def _vectors(self, texts: list[str]) -> Floats:
        return self._embedder.embed([self._names.unify(tidy(text)) for text in texts])

    def _mentioned(self, typed: str, text: ElementText) -> list[str]:
        shares = self._shares(typed, text)
        return sorted((one for one in shares if shares[one] >= _WORDS_SAID), key=lambda one: -shares[one])

    def _shares(self, typed: str, text: ElementText) -> dict[str, float]:
        """How much of each decoy's own wording appears."""
        said = self._terms(typed)
        return {decoy: len(own & said) / max(1, len(own)) for decoy, own in self._own_terms[text].items()}

    @cached_property
    def _own_terms(self) -> dict[ElementText, dict[str, set[str]]]:
        return {text: self._without_frame(text) for text in self._case.elements.values()}

    def _without_frame(self, text: ElementText) -> dict[str, set[str]]:
        """Each decoy's terms. Those that it shares with the truth can fool the judge."""
        wordings = [self._terms(decoy) for decoy in text.decoys]
        counts = Counter(term for terms in wordings for term in terms)
        frame = {term for term, count in counts.items() if count >= max(2, len(wordings) / 2)}
        frame |= self._terms(" ".join([text.truth, *text.requires]))
        return {decoy: terms - frame for decoy, terms in zip(text.decoys, wordings, strict=True)}

    def _terms(self, text: str) -> set[str]:
        return set(map(lemma, words(self._names.unify(tidy(text))))) - FUNCTION_WORDS
