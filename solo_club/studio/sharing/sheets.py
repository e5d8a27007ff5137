"""Printable pages for playing at a real table: the host's sheet, and the players' handout."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element as Tag
from xml.etree.ElementTree import tostring

from solo_club.case.model import ELEMENT_LABELS, Answer, Case, Element, ElementText, Entry
from solo_club.meeting.narration import ANSWER_WORDS, element_names
from solo_club.meeting.options import PRICE, STAKE
from solo_club.meeting.pages import reflowed
from solo_club.meeting.switches import Switches

STYLE = """
@page { margin: 15mm }
body { font: 10.5pt/1.35 Georgia, serif; color: #111; background: #fff; max-width: 48em; margin: 2em auto;
  padding: 0 1em; overflow-wrap: break-word }
h1, header p { text-align: center; margin: .2em 0 }
header { margin-bottom: 1.2em }
header p, small { color: #555; font-style: italic }
h2 { font-size: 1.3em; font-variant: small-caps; border-bottom: 1px solid #999; margin: 1.1em 0 .5em;
  break-after: avoid }
ul { margin: 0; padding-left: 1.2em }
table { border-collapse: collapse; width: calc(100% - 1px) }
td, th { border: 1px solid #bbb; padding: .25em .6em; text-align: left; vertical-align: top }
tr, li, .answers, .element, .clues, .form { break-inside: avoid }
.overleaf { break-before: page }
.answers td:first-child, .element td:first-child { white-space: nowrap; width: 1% }
.element { margin-bottom: .7em; font-size: 9.5pt }
.element th { background: #eee }
.clues { font-size: 9.5pt }
.form td { height: 3.6em }
.form td:first-child { width: 36% }
.key { margin: 0 0 .4em; break-after: avoid }
.claims { columns: 2; column-gap: 1.6em; padding: 0; list-style: none; font-size: 8.5pt }
.claims li { display: flex; border-bottom: 1px dotted #ccc }
.claims b { flex: 0 0 4.2em; white-space: nowrap }
.claims span { min-width: 0 }
@media print { body { margin: 0; padding: 0; max-width: none } }
"""
PRICES = (
    f"A question costs £{PRICE}, and so does the one clue that you may buy each round. Straight after a yes "
    f"to your own question you may stake £{STAKE} on a deduction. It wins with all five elements right. "
    "If it fails, the host says how many were right, but not which."
)
# Short enough to stand beside each of several hundred claims.
VERDICTS = {
    Answer.YES: "Yes",
    Answer.YES_CONDITIONED: "Yes (?)",
    Answer.NO: "No",
    Answer.NO_IMPORTANCE: "—",
}
WHEN_TO_SAY = {
    Answer.YES: "All that the question asserts is true.",
    Answer.NO: "It asserts something false.",
    Answer.YES_CONDITIONED: "It is true, but may lead you astray.",
    Answer.NO_CONDITIONED: "It guesses several things at once, and at least one is false.",
    Answer.NO_IMPORTANCE: "Neither answer would change the case.",
}

Part = Tag | str


def host_sheet(case: Case) -> str:
    """What may be said openly comes first, and the solution overleaf."""
    clues = [
        (str(n), clue.text, ", ".join(clue.topics) or "any", element_names(clue.points_to))
        for n, clue in enumerate(case.clues, 1)
    ]
    facts = [
        *((text, Answer.YES) for text in case.facts),
        *((text, Answer.YES_CONDITIONED) for text in case.misleading),
        *((text, Answer.NO) for text in (*case.false_premises, *case.falsehoods)),
        *((text, Answer.NO_IMPORTANCE) for text in case.unimportant),
    ]
    # In one list, because a host who looks a claim up does not yet know its answer.
    rulings = [
        *((text, Answer.YES) for text in case.rulings.facts),
        *((text, Answer.NO) for text in case.rulings.falsehoods),
        *((text, Answer.NO_IMPORTANCE) for text in case.rulings.unimportant),
    ]
    elements = (element_table(e, text) for e in Element if (text := case.elements.get(e)))
    return page(
        case,
        "For the host's eyes only",
        *section("Read this aloud", *paragraphs(case.statement)),
        *how_to_play(),
        overleaf(
            *section("The solution", *paragraphs(case.solution)),
            *section("People, places and things", *bullets(map(host_entry, case.entries))),
            *section("The five elements", *elements),
            *section(
                "Clues, from faint to strong", *table("clues", clues, ("", "Clue", "Suits", "Points to"))
            ),
            *section("The facts", *claims(facts)),
            *section("Further rulings, A to Z", *claims(sorted(rulings, key=lambda r: r[0].casefold()))),
        ),
    )


def handout(case: Case) -> str:
    """Built only from what a player is shown before the first question."""
    asks = {element: text.asks for element, text in case.elements.items()}
    form = [(headed(f"{ELEMENT_LABELS[element]}.", asks.get(element) or ""), "") for element in Element]
    return page(
        case,
        "An enigma",
        *paragraphs(case.statement),
        *section("The people", *introduced(case.cast)),
        *section("The places", *introduced(case.places)),
        *section("The things", *introduced(case.things)),
        overleaf(*how_to_play(), *section("Your deduction", *table("form", form)), tag("h2", "Your notes")),
    )


def introduced(entries: Iterable[Entry]) -> list[Tag]:
    return bullets(headed(f"{entry.name}:", entry.intro) for entry in entries if entry.intro)


def host_entry(entry: Entry) -> Tag:
    other_names = ", ".join((*entry.aliases, *(f"{alias} (secret)" for alias in entry.secret_aliases)))
    intro = entry.intro or "A secret: do not mention it first."
    return tag("span", headed(f"{entry.name}:", f"{intro} "), tag("small", other_names))


def element_table(element: Element, text: ElementText) -> Tag:
    heading = tag("th", f"{ELEMENT_LABELS[element]}. {text.asks or ''}", colspan="2")
    rows = {"The truth": (text.truth,), "Must be said": text.required, "Earns nothing": text.decoys}
    body = (row(name, " ".join(texts)) for name, texts in rows.items() if texts)
    return tag("table", tag("tr", heading), *body, kind="element")


def claims(ruled: Iterable[tuple[str, Answer]]) -> list[Tag]:
    listed = [tag("li", tag("b", VERDICTS[answer]), tag("span", text)) for text, answer in ruled]
    key = tag("p", tag("small", "A dash means that it is of no importance."), kind="key")
    return [key, tag("ul", *listed, kind="claims")] if listed else []


def how_to_play() -> list[Tag]:
    answers = ((ANSWER_WORDS[answer], when) for answer, when in WHEN_TO_SAY.items())
    return section("Questions and answers", tag("p", PRICES), *table("answers", answers))


def page(case: Case, purpose: str, *body: Tag) -> str:
    notes = [
        purpose,
        case.author and f"by {case.author}",
        case.difficulty and f"difficulty {case.difficulty} of 5",
        f"purse £{case.suggested_purse or Switches().purse}",
    ]
    header = tag("header", tag("h1", case.title), tag("p", " · ".join(str(note) for note in notes if note)))
    head = tag(
        "head", tag("meta", charset="utf-8"), tag("title", f"{case.title}: {purpose}"), tag("style", STYLE)
    )
    html = tag("html", head, tag("body", header, *body), lang="en")
    return f"<!DOCTYPE html>\n{tostring(html, encoding='unicode', method='html')}\n"


def tag(name: str, *parts: Part, kind: str = "", **attributes: str) -> Tag:
    """Holds either text or tags. The serialiser escapes all text, so none of it can become markup."""
    made = Tag(name, attributes | ({"class": kind} if kind else {}))
    made.text = "".join(part for part in parts if isinstance(part, str))
    made.extend(part for part in parts if isinstance(part, Tag))
    return made


def overleaf(*body: Tag) -> Tag:
    return tag("div", *body, kind="overleaf")


def headed(heading: str, text: str) -> Tag:
    return tag("span", tag("b", f"{heading[:1].upper()}{heading[1:]} "), tag("span", text))


def section(heading: str, *body: Tag) -> list[Tag]:
    return [tag("h2", heading), *body] if body else []


def paragraphs(text: str) -> list[Tag]:
    return [tag("p", paragraph) for paragraph in reflowed(text).split("\n") if paragraph]


def bullets(items: Iterable[Part]) -> list[Tag]:
    listed = [tag("li", item) for item in items]
    return [tag("ul", *listed)] if listed else []


def row(*cells: Part) -> Tag:
    return tag("tr", *(tag("td", cell) for cell in cells))


def table(kind: str, rows: Iterable[Iterable[Part]], headings: Iterable[str] = ()) -> list[Tag]:
    """Its headings are repeated on each printed page."""
    body = [row(*cells) for cells in rows]
    head = tag("thead", tag("tr", *(tag("th", heading) for heading in headings)))
    return [tag("table", *([head] if headings else []), *body, kind=kind)] if body else []
