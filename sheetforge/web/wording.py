"""The library's messages, in words for someone who sees a form and no file."""

import re
from pathlib import Path

from flask import g

from sheetforge import File, Problem, api, web_backend
from sheetforge.web.desk import desk, preferences

# Each remedy that the page can offer. Any other is left unsaid.
_REMEDIES = {
    "afresh": "For other people, press Roll afresh at its table.",
    "keep mine": "To keep yours with no warning, press Keep my edits at its table.",
    "encoding": "Save it again as UTF-8, and add it anew.",
    "header row": "If row {} is the header, choose it as the row of headers.",
    "which header": "Choose one as the row of headers.",
    "sheet": "Choose one of them, or all.",
    "size for a shop": "Set the size to {}, or print one a page with the shop’s bleed.",
    "tokens for a shop": "Choose images for a virtual tabletop, or print one a page.",
}
_CHOICES = {
    "two": "Both sides",
    "one": "One side",
    "duplex": "Two-sided",
    "fold": "To fold",
    "fronts": "Fronts only",
    "backs": "Backs only",
    "single": "One a page",
    "long": "Long edge",
    "short": "Short edge",
}
_REWORDED = (
    (r"^found (.+); expected (.+)\.$", r"\1 will not do here. It needs to be \2."),
    (r" Put it in quotes if it is text\.", ""),
    (r"(a whole number), such as 12", r"\1"),
    (r"^you changed the system\b", "you changed the game"),
    (r"one of our games", "a game that sheetforge prints"),
    (r"tables of our games", "tables of a game that sheetforge prints"),
    (r"^is missing\.", "is needed, and cannot be left empty."),
    (r"^has \{name\}, but no `to`.*", "Choose who this tie is with, or take {name} out of it."),
    (r"is not valid YAML: ", "cannot be read: "),
    (r"is also the table on line \d+\. .*", "is another table’s time and name too."),
    (r"`([^`]+)`", r"“\1”"),
    (r"(?<!\w)'([^']*)'(?!\w)", r"“\1”"),
)
# A message that follows the name of a file or a key.
_PREDICATE = re.compile(r"(is|are|was|has|holds|names|seats|would|could|cannot|does|needs|leads)\b")
# A message that starts with the name of a file, which must stay as it was typed.
_NAMES_A_FILE = re.compile(r"[^:]*\.\w+: |\S+: |\S*\w[./]\w")
_HIDDEN = "This message is hidden, since it may quote a secret."


def beside_field(problem: Problem) -> str:
    """The message alone, where its place is plain to see."""
    is_of_file = problem.file and not problem.place
    return _sentence(problem, Path(problem.file or "").name if is_of_file else "This")


def with_place(problem: Problem, *, line: bool = False) -> str:
    """The message, after the key or the line that it concerns. With `line`, after both."""
    if _is_hidden(problem):
        return _HIDDEN
    steps = [
        str(step + 1) if isinstance(step, int) else f"› {web_backend.label_of(step)}"
        for step in problem.place
    ]
    opened = g.get("opened")
    is_its_own = opened and problem.file == str(opened.file.path) and not line
    is_public = problem.place[:1] in (("tables",), ("investigators",))
    may_be_named = is_public or not preferences().hide_secrets
    if is_its_own and may_be_named and (title := opened.title_at(problem.place[:2])):
        steps[:2] = [title]
    # A spreadsheet has no form to show which of its rows is meant.
    if problem.line and api.is_spreadsheet(File(problem.file or "")):
        steps.insert(0, f"Row {problem.line}")
    elif problem.line and (line or not steps):
        steps.insert(0, f"Line {problem.line}")
    place = " ".join(steps).removeprefix("› ")
    return f"{place}: {beside_field(problem)}" if place else beside_field(problem)


def _is_hidden(problem: Problem) -> bool:
    """Whether to hide a message, since one about a value that is not public may quote it."""
    keys = [step for step in problem.place if isinstance(step, str)]
    is_public = keys and isinstance(problem.place[0], str) and web_backend.is_public(keys)
    return bool(problem.file and not is_public and preferences().hide_secrets)


def _sentence(problem: Problem, subject: str) -> str:
    if _is_hidden(problem):
        return _HIDDEN
    text = problem.message.replace(str(desk().folder.root / "_")[:-1], "")
    if "opened" in g:
        text = re.sub(r"(?<=under `)\w+(?=`)", lambda key: web_backend.label_of(key[0]), text)
    if problem.place[-1:] == ("system",):
        for name, title in web_backend.game_titles().items():
            text = text.replace(f"“{name}”", title)
    for pattern, replacement in _REWORDED:
        text = re.sub(pattern, replacement, text)
    if not _NAMES_A_FILE.match(text):
        text = f"{subject} {text}" if _PREDICATE.match(text) else text[:1].upper() + text[1:]
    if problem.remedy and (advice := _REMEDIES.get(problem.remedy[0])):
        return f"{text} {advice.format(*problem.remedy[1:])}"
    return text


def printing_choices(key: str, *, of_kit: bool) -> dict[str, str]:
    """What a remembered setting may be, with a label for each choice."""
    if key == "theme":
        root = desk().folder.root
        own = [path.parent.name for path in sorted(root.glob("[!.]*/theme.yaml"))]
        themes = {
            name: web_backend.label_of(name.replace("-", " ")) for name in (*api.THEMES, *own)
        }
        return {"": "As in your config"} | themes if desk().stored.has_config_theme() else themes
    layouts = api.EVENT_LAYOUTS if of_kit else api.LAYOUTS
    words = {"paper": api.PAPERS, "sides": api.SIDES, "layout": layouts, "flip": api.FLIPS}
    return {word: _CHOICES.get(word) or web_backend.label_of(word) for word in words[key]}
