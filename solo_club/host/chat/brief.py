"""The case as a model reads it, with a number on each sentence that it may cite."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from string import Template

from solo_club.case.model import Case, Entry
from solo_club.host.chat.client import prompt
from solo_club.words import content_words, words

RULINGS_SHOWN = 6


class Brief:
    """`text` has no rulings or probes, and is the same in every request, so that servers cache it."""

    def __init__(self, case: Case) -> None:
        self._numbers: dict[str, int] = {}
        self._misleading = frozenset(map(one_line, case.misleading))
        elements = case.elements.values()
        # Numbered in this order, so that a fact that is also misleading is listed as misleading.
        lists = {
            "misleading": case.misleading,
            "elements": [text.truth for text in elements],
            "facts": [*case.facts, *(clue.text for clue in case.clues)],
            "falsehoods": [
                *case.false_premises,
                *case.falsehoods,
                *(d for text in elements for d in text.decoys),
            ],
            "unimportant": case.unimportant,
        }
        sections = {name: self._listed(sentences) for name, sentences in lists.items()}
        sections["elements"] = "\n".join(
            f"{self._number(text.truth)} ({element}) {one_line(text.truth)}"
            for element, text in case.elements.items()
        )
        self.text = Template(prompt("case")).substitute(
            sections,
            statement=one_line(case.statement),
            solution=one_line(case.solution),
            names="\n".join(map(_introduced, case.entries)),
        )
        rulings = case.rulings
        settled = {"true": rulings.facts, "false": rulings.falsehoods, "unimportant": rulings.unimportant}
        self._rulings = [
            (self._number(text), verdict) for verdict, texts in settled.items() for text in texts
        ]
        self._sentences = {number: sentence for sentence, number in self._numbers.items()}
        self._rulings_with: defaultdict[str, list[int]] = defaultdict(list)
        for index, (number, _) in enumerate(self._rulings):
            for word in content_words(self._sentences[number]):
                self._rulings_with[word].append(index)

    def sentence(self, number: int) -> str | None:
        return self._sentences.get(number)

    def misleads(self, number: int) -> bool:
        return self.sentence(number) in self._misleading

    def rulings_near(self, question: str) -> list[str]:
        """The writer's rulings that share the rarest words with a question."""
        scores: Counter[int] = Counter()
        for word in sorted(content_words(question) & self._rulings_with.keys()):
            holders = self._rulings_with[word]
            scores.update(
                dict.fromkeys(holders, round(100 * math.log(1 + len(self._rulings) / len(holders))))
            )
        nearest = (self._rulings[index] for index, _ in scores.most_common(RULINGS_SHOWN))
        return [f"{number} ({verdict}) {self._sentences[number]}" for number, verdict in nearest]

    def _number(self, sentence: str) -> int:
        return self._numbers.setdefault(one_line(sentence), len(self._numbers) + 1)

    def _listed(self, sentences: Iterable[str]) -> str:
        new = [text for text in dict.fromkeys(map(one_line, sentences)) if text not in self._numbers]
        return "\n".join(f"{self._number(text)} {text}" for text in new) or "(none)"


def one_line(text: str) -> str:
    return " ".join(text.split())


def _introduced(entry: Entry) -> str:
    """An alias that is only part of the name tells a model nothing."""
    own = set(words(entry.name))
    others = [alias for alias in (*entry.aliases, *entry.secret_aliases) if not set(words(alias)) <= own]
    also = f" ({', '.join(others)})" if others else ""
    return one_line(f"{entry.name}{also}: {entry.intro}" if entry.intro else f"{entry.name}{also}")
