"""A theme turns a template's name and plain data into a layout."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from sheetforge.core.resources import bundled
from sheetforge.press.faces import Face, bundled_faces, css_string, default_roles, fallback_family
from sheetforge.press.plate import Layout
from sheetforge.press.shapes import LABEL_HEIGHTS, OUTLINES


@dataclass
class Theme:
    """`folders` are searched in order for templates; `roles` names the family for each role."""

    folders: tuple[Path, ...] = field(default_factory=lambda: (bundled("templates"),))
    roles: dict[str, str] = field(default_factory=default_roles)
    colours: dict[str, str] = field(
        default_factory=lambda: {
            "ink": "#1c1917",
            "accent": "#7a1f23",
            "rule": "#b3a9a2",
            "tint": "#f6f0ea",
            "paper": "#ffffff",
            # Areas of flat colour on cards and tokens, and what is drawn over them.
            "solid": "#7a1f23",
            "on_solid": "#ffffff",
            "red": "#b23a30",
            "blue": "#1c3557",
            "green": "#2f5d46",
            "gold": "#96691c",
            "black": "#292524",
        }
    )

    @cached_property
    def faces(self) -> tuple[Face, ...]:
        families = {*self.roles.values(), fallback_family()}
        return tuple(face for face in bundled_faces() if face.family in families)

    def layout(self, template: str, data: dict[str, Any], *folders: Path) -> Layout:
        """`folders` are those of the user's data file, from which the page may read images."""
        html = self._environment.get_template(template).render(data)
        return Layout(html, self.faces, (*folders, *self.folders))

    def module(self, template: str, data: dict[str, Any]) -> Any:
        """A template's macros and variables, as attributes."""
        return self._environment.get_template(template).make_module(data)

    @cached_property
    def _environment(self) -> SandboxedEnvironment:
        environment = SandboxedEnvironment(
            loader=FileSystemLoader(self.folders),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        fallback = css_string(fallback_family())
        environment.globals.update(
            colours=self.colours,
            fonts={
                role: Markup(f"{css_string(family)}, {fallback}")
                for role, family in self.roles.items()
            },
            outlines=OUTLINES,
            label_heights=LABEL_HEIGHTS,
        )
        return environment
