"""Imports WeasyPrint in a worker, or says what to install."""

from sheetforge.core.errors import SheetforgeError
from sheetforge.core.lazy import imported_on_first_call
from sheetforge.press.layout.pango import install_command, steer_loader

# A quarter of WeasyPrint's import. It needs them only for variable fonts, or without HarfBuzz.
_SELDOM_USED = ("fontTools.subset", "fontTools.varLib.instancer")


def load_renderer() -> object:
    folder = steer_loader()
    try:
        with imported_on_first_call(*_SELDOM_USED):
            from sheetforge.press.layout.weasy import Renderer
    except OSError as error:
        fault = f"is in {folder}, but does not load ({error})" if folder else "is missing"
        raise SheetforgeError(
            f"Pango, the text layout library, {fault}. To get it: {install_command()}"
        ) from error
    return Renderer()
