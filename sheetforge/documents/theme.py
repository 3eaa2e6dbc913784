"""A theme turns a template's name and plain data into a layout."""

from copy import copy
from functools import cached_property
from html import escape
from os import PathLike
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from markupsafe import Markup

from sheetforge.core.inputs import note_input
from sheetforge.core.resources import bundled
from sheetforge.documents.templating import Templates
from sheetforge.files.theme_reader import read_theme
from sheetforge.press.faces import Face, bundled_faces, css_string, fallback_family
from sheetforge.press.plate import Layout
from sheetforge.press.shapes import LABEL_HEIGHTS, OUTLINES

STYLESHEETS = ("pages.css", "cards.css")


class Theme:
    """`folders` are searched in order for templates; `roles` names the family for each role."""

    def __init__(self, theme: str | PathLike[str] = "default") -> None:
        self.settings = read_theme(theme)
        self.folders = (*self.settings.folders, bundled("templates"))
        self.roles = self.settings.roles
        self.colours = self.settings.colours
        self._deck_folder: tuple[Path, ...] = ()

    def with_deck(self, folder: Path) -> "Theme":
        """This theme for a deck's own template, whose relative URLs start in the deck's folder."""
        theme = copy(self)
        theme._deck_folder = (folder.resolve(),)
        vars(theme).pop("templates", None)
        return theme

    @cached_property
    def faces(self) -> tuple[Face, ...]:
        families = {*self.roles.values(), fallback_family()}
        every = (*bundled_faces(), *self.settings.faces)
        return tuple(face for face in every if face.family in families)

    def layout(self, template: str, data: dict[str, Any], *folders: Path) -> Layout:
        """`folders` are those of the user's data file, from which the page may read images."""
        stylesheet = STYLESHEETS[template.startswith("cards/")]
        html = self.templates.render(template, data) + self._links[stylesheet]
        return Layout(html, self.faces, (*self._deck_folder, *self.folders, *folders))

    def module(self, template: str, data: dict[str, Any]) -> Any:
        """A template's macros and variables, as attributes."""
        return self.templates.module(template, data)

    @cached_property
    def templates(self) -> Templates:
        fallback = css_string(fallback_family())
        settings = self.settings
        shared = {
            "colours": self.colours,
            "fonts": {
                role: Markup(f"{css_string(family)}, {fallback}")
                for role, family in self.roles.items()
            },
            "theme": SimpleNamespace(
                logo=settings.logo.as_uri() if settings.logo else "",
                plain=settings.plain,
                card_text=settings.card_text,
            ),
            "outlines": OUTLINES,
            "label_heights": LABEL_HEIGHTS,
        }
        # The deck's folder comes last, so that its files stand in for none of the theme's.
        return Templates((*self.folders, *self._deck_folder), shared)

    @cached_property
    def _links(self) -> dict[str, str]:
        """Linked after a page's own styles, so that they win, and not pasted, so that they are
        plain CSS whose URLs start beside them."""
        links = {}
        for name in STYLESHEETS:
            files = [folder / name for folder in reversed(self.settings.folders)]
            note_input(*files)
            links[name] = "".join(
                f'<link rel="stylesheet" href="{escape(file.as_uri())}">'
                for file in files
                if file.exists()
            )
        return links
