"""Fills in a form as a viewer would."""

from pathlib import Path

from pypdf import PdfWriter


def fill_in(source, target, changes):
    """A change is a field's new text, or True or False for a tick box."""
    writer = PdfWriter(clone_from=Path(source))
    assert set(changes) <= set(writer.get_fields())
    ticks = {True: "/Yes", False: "/Off"}
    values = {name: ticks.get(value, value) for name, value in changes.items()}
    writer.update_page_form_field_values(None, values, auto_regenerate=False)
    writer.write(Path(target))
