"""Renaming a person, place or thing wherever the case mentions it."""

import re

from solo_club.case.model import Case, Entry, Person
from solo_club.errors import ClubError
from solo_club.host.reading.names import TITLES
from solo_club.studio.writing.editing import tidy_text, with_texts

TYPED_IN_ANY_CASE = frozenset({"question", "fits", "aliases", "secret_aliases"})
ARTICLE = re.compile(r"^(the|an?) ", re.IGNORECASE)
AFTER_ARTICLE = re.compile(r"\b(the|an?) $", re.IGNORECASE)
# Will and May also open questions.
ASKING = re.compile(r"(Will|May) (?!.*\.$).*\?$")


def renamed(case: Case, entry: Entry, name: str) -> Case:
    """A person's surname and first name follow too. Somebody else who shares one keeps it."""
    name = " ".join(tidy_text(name).split())
    if not name:
        raise ClubError("Give a name.")
    others = [other for other in case.entries if other != entry]
    if any(name.casefold() == other.name.casefold() for other in others):
        raise ClubError(f"There is already a {name}. Choose another name.")
    kept = {form: form for other in others for form in (*forms_of(other, other.name), *other.aliases)}
    ours = forms_of(entry, name)
    shared = {form for form in ours if form in kept and form not in (entry.name, *entry.aliases)}
    forms = {old.casefold(): new for old, new in (kept | ours).items() if old and old not in shared}
    changed = {old.casefold() for old in ours}
    spellings = (re.escape(form).replace(r"\ ", r"\.?\s+") for form in sorted(forms, key=len, reverse=True))
    finder = re.compile(rf"(?<!\w)(?:{'|'.join(spellings) or '(?!)'})(?!\w)", re.IGNORECASE)

    def rewrite(text: str, key: str) -> str:
        def replace(match: re.Match[str]) -> str:
            typed = " ".join(match[0].split()).casefold()
            form = typed if typed in forms else typed.replace(". ", " ")
            if form not in changed or form not in forms:
                return match[0]
            if isinstance(entry, Person) and entry.name[0].isupper() and is_ordinary_word(match, key):
                return match[0]
            new = forms[form]
            return new[0].upper() + new[1:] if match[0][0].isupper() else new

        return name if key == "name" and text == entry.name else finder.sub(replace, text)

    return with_texts(case, rewrite)


def is_ordinary_word(match: re.Match[str], key: str) -> bool:
    """Whether "bell" is the thing that rings, rather than Miss Bell."""
    if len(match[0].split()) > 1:
        return False
    if not match[0].islower():
        return match.start() == 0 and bool(ASKING.match(match.string))
    return key not in TYPED_IN_ANY_CASE or bool(AFTER_ARTICLE.search(match.string[: match.start()]))


def forms_of(entry: Entry, name: str) -> dict[str, str]:
    """Each way of writing the entry's name, with the same for `name`."""
    forms = {entry.name: name}
    old, new = entry.name.split(), name.split()
    if not (isinstance(entry, Person) and all(word[0].isupper() for word in old)):
        if ARTICLE.match(entry.name) and ARTICLE.match(name):
            forms[ARTICLE.sub("", entry.name)] = ARTICLE.sub("", name)
        return forms
    (old_title, old_names), (new_title, new_names) = parted(old), parted(new)
    if not (old_names and new_names):
        return forms
    pairs = {" ".join(old_names): " ".join(new_names), old_names[0]: new_names[0]}
    pairs[old_names[-1]] = new_names[-1]
    titled = {f"{old_title} {was}".strip(): f"{new_title} {now}".strip() for was, now in pairs.items()}
    return (titled if old_title else {}) | pairs | forms


def parted(name: list[str]) -> tuple[str, list[str]]:
    """The title, and the names that follow it."""
    length = next((n for n, word in enumerate(name) if word.lower().rstrip(".") not in TITLES), len(name))
    return " ".join(name[:length]), name[length:]
