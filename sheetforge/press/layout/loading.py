"""Imports WeasyPrint in a worker, or says what to install."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType

from sheetforge.core.errors import SheetforgeError
from sheetforge.press.layout.pango import install_command, steer_loader

# A quarter of WeasyPrint's import. It needs them only for variable fonts, or without HarfBuzz.
_SELDOM_USED = ("fontTools.subset", "fontTools.varLib.instancer")


def load_renderer() -> object:
    folder = steer_loader()
    try:
        with _imported_on_first_call(*_SELDOM_USED):
            from sheetforge.press.layout.weasy import Renderer
    except OSError as error:
        fault = f"is in {folder}, but does not load ({error})" if folder else "is missing"
        raise SheetforgeError(
            f"Pango, the text layout library, {fault}. To get it: {install_command()}"
        ) from error
    return Renderer()


class _StandIn(ModuleType):
    """For a module whose names are only ever called."""

    def __getattr__(self, name: str) -> Callable[..., object]:
        if name.startswith("_"):
            raise AttributeError(name)
        return lambda *given, **named: getattr(import_module(self.__name__), name)(*given, **named)


@contextmanager
def _imported_on_first_call(*modules: str) -> Iterator[None]:
    stand_ins = {name: _StandIn(name) for name in modules if name not in sys.modules}
    sys.modules.update(stand_ins)
    try:
        yield
    finally:
        for name in stand_ins:
            del sys.modules[name]
