"""The host that a player would otherwise set up: a small local chat model with the story in its prompt."""

import json
import os
from pathlib import Path

from llama_cpp import Llama, LlamaGrammar

from solo_club.case.model import Answer, Case

_ANSWERS = {"Yes": Answer.YES, "No": Answer.NO, "Irrelevant": Answer.NO_IMPORTANCE}
_PROMPT = """You host a detective game. The player has heard this statement, which may mislead:
{statement}
Only you know what really happened:
{solution}
{facts}

Answer each question truthfully with one word: Yes, No or Irrelevant."""


class Peer:
    """llama.cpp keeps the story between questions, so only a case's first question pays for it."""

    def __init__(self, weights: Path) -> None:
        cores = os.cpu_count()
        self._model = Llama(str(weights), n_ctx=4096, n_threads=cores, n_threads_batch=cores, verbose=False)
        self._grammar = LlamaGrammar.from_string(
            "root ::= " + " | ".join(map(json.dumps, _ANSWERS)), verbose=False
        )

    def ask(self, case: Case, question: str, previous: str | None) -> Answer:
        story = _PROMPT.format(statement=case.statement, solution=case.solution, facts=" ".join(case.facts))
        context = f"(Just before, I asked: {previous}) " if previous else ""
        reply = self._model.create_chat_completion(
            messages=[{"role": "system", "content": story}, {"role": "user", "content": context + question}],
            temperature=0,
            max_tokens=1,  # the first token settles which word it is
            grammar=self._grammar,
        )
        token = reply["choices"][0]["message"]["content"]
        return next(answer for word, answer in _ANSWERS.items() if word.startswith(token))
