"""Each era's dress: its name for the templates, and its colours and fonts under a theme's own."""

from dataclasses import replace

from sheetforge.core.resources import bundled, read_table
from sheetforge.themes.files import ThemeSettings

USUAL_DRESS = "deco"


def dress_of(era: object) -> str:
    """A page of no era, such as a reference, is Art Deco."""
    dresses = read_table(bundled("templates") / "dress" / "dresses.yaml")
    return next((name for name, dress in dresses.items() if era in dress["eras"]), USUAL_DRESS)


def dressed(settings: ThemeSettings, name: str) -> ThemeSettings:
    dress = read_table(bundled("templates") / "dress" / "dresses.yaml")[name]
    # An era's tint and rule are made for its own accent, and would not go with another.
    colours = {} if "accent" in settings.chosen else dress.get("colours", {})
    colours, fonts = (
        {role: value for role, value in roles.items() if role not in settings.chosen}
        for roles in (colours, dress.get("fonts", {}))
    )
    return replace(settings, colours=settings.colours | colours, roles=settings.roles | fonts)
