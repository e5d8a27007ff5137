"""Printable pages for playing at a real table: the host's sheet, and the players' handout."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element as Tag
from xml.etree.ElementTree import tostring

from solo_club.case.model import ELEMENT_LABELS, Answer, Case, Element, Entry
from solo_club.meeting.narration import ANSWER_WORDS
from solo_club.meeting.pages import reflowed

STYLE = """
body { font: 11pt/1.4 Georgia, serif; color: #111; background: #fff; max-width: 46em; margin: 2em auto;
  padding: 0 1em; overflow-wrap: break-word }
h1, header p { text-align: center; margin: .2em 0 }
header p, small { color: #555; font-style: italic }
h2 { font-variant: small-caps; border-bottom: 1px solid #999; margin-top: 1.4em; break-after: avoid }
table { border-collapse: collapse; width: 100% }
td, th { border: 1px solid #bbb; padding: .3em .6em; text-align: left; vertical-align: top }
tr, li { break-inside: avoid }
td p { margin: 0 }
td:empty { width: 55%; height: 2.6em }
.claims { columns: 2; font-size: 9.5pt }
@media print { body { margin: 0; max-width: none } }
"""
WHEN_TO_SAY = {
    Answer.YES: "All that the question asserts is true.",
    Answer.NO: "It asserts something false.",
    Answer.YES_CONDITIONED: "It is true, but may lead you astray.",
    Answer.NO_CONDITIONED: "It guesses several things at once, and at least one is false.",
    Answer.NO_IMPORTANCE: "Neither answer would change the case.",
}

Part = Tag | str


def host_sheet(case: Case) -> str:
    def lines(texts: Iterable[str]) -> Tag:
        return tag("div", *(tag("p", text) for text in texts))

    elements = [
        (ELEMENT_LABELS[element], text.truth, lines(text.required), lines(text.decoys))
        for element in Element
        if (text := case.elements.get(element))
    ]
    clues = [
        (
            str(n),
            clue.text,
            ", ".join(clue.topics) or "any",
            ", ".join(map(ELEMENT_LABELS.__getitem__, clue.points_to)) or "-",
        )
        for n, clue in enumerate(case.clues, 1)
    ]
    falsehoods = (*case.false_premises, *case.falsehoods)
    return page(
        case,
        "For the host's eyes only",
        *section("Read this aloud", *paragraphs(case.statement)),
        *section("The solution", *paragraphs(case.solution)),
        *section("The five elements", *table(("", "The truth", "Must be said", "Earns nothing"), elements)),
        *section("Clues, from faint to strong", *table(("", "Clue", "Suits", "Points to"), clues)),
        *section("People, places and things", *bullets(map(host_entry, case.entries))),
        *answers(),
        *section("Say yes", *claims(case.facts)),
        *section("Say yes, but conditioned", *claims(case.misleading)),
        *section("Say no", *claims(falsehoods)),
        *section("Of no importance", *claims(case.unimportant)),
        *section("Further rulings: yes", *claims(sorted(case.rulings.facts))),
        *section("Further rulings: no", *claims(sorted(case.rulings.falsehoods))),
        *section("Further rulings: of no importance", *claims(sorted(case.rulings.unimportant))),
    )


def handout(case: Case) -> str:
    """Built only from what a player is shown before the first question."""

    def introduced(entries: Iterable[Entry]) -> list[Tag]:
        return bullets(tag("span", tag("b", f"{e.name}: "), tag("span", e.intro)) for e in entries if e.intro)

    asks = {element: text.asks for element, text in case.elements.items()}
    form = [
        (tag("span", tag("b", f"{ELEMENT_LABELS[e]}. "), tag("span", asks.get(e) or "")), "") for e in Element
    ]
    return page(
        case,
        "An enigma",
        *paragraphs(case.statement),
        *section("The people", *introduced(case.cast)),
        *section("The places", *introduced(case.places)),
        *section("The things", *introduced(case.things)),
        *answers(),
        *section("Your deduction", *table((), form)),
    )


def host_entry(entry: Entry) -> Tag:
    other_names = ", ".join((*entry.aliases, *(f"{alias} (secret)" for alias in entry.secret_aliases)))
    intro = entry.intro or "A secret: do not mention it first."
    return tag("span", tag("b", f"{entry.name}: "), tag("span", f"{intro} "), tag("small", other_names))


def answers() -> list[Tag]:
    return section(
        "The host's answers", *table((), [(ANSWER_WORDS[a], when) for a, when in WHEN_TO_SAY.items()])
    )


def page(case: Case, purpose: str, *body: Tag) -> str:
    notes = [
        purpose,
        case.author and f"by {case.author}",
        case.difficulty and f"difficulty {case.difficulty} of 5",
        f"purse £{case.suggested_purse or 15}",
    ]
    header = tag("header", tag("h1", case.title), tag("p", " · ".join(str(note) for note in notes if note)))
    head = tag("head", tag("meta", charset="utf-8"), tag("title", case.title), tag("style", STYLE))
    html = tag("html", head, tag("body", header, *body), lang="en")
    return f"<!DOCTYPE html>\n{tostring(html, encoding='unicode', method='html')}\n"


def tag(name: str, *parts: Part, **attributes: str) -> Tag:
    """Holds either text or tags. The serialiser escapes all text, so none of it can become markup."""
    made = Tag(name, attributes)
    made.text = "".join(part for part in parts if isinstance(part, str))
    made.extend(part for part in parts if isinstance(part, Tag))
    return made


def section(heading: str, *body: Tag) -> list[Tag]:
    return [tag("h2", heading), *body] if body else []


def paragraphs(text: str) -> list[Tag]:
    return [tag("p", paragraph) for paragraph in reflowed(text).split("\n") if paragraph]


def bullets(items: Iterable[Part], **attributes: str) -> list[Tag]:
    listed = [tag("li", item) for item in items]
    return [tag("ul", *listed, **attributes)] if listed else []


def claims(texts: Iterable[str]) -> list[Tag]:
    return bullets(texts, **{"class": "claims"})


def table(headings: Iterable[str], rows: Iterable[Iterable[Part]]) -> list[Tag]:
    body = [tag("tr", *(tag("td", cell) for cell in row)) for row in rows]
    head = tag("tr", *(tag("th", heading) for heading in headings))
    return [tag("table", *([head] if len(head) else []), *body)] if body else []
