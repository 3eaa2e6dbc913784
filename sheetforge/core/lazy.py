"""Imports that are put off until they are used, so that a command loads only what it needs."""

import ast
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from types import ModuleType


def lazy_names(init_file: str) -> tuple[Callable[[str], object], list[str]]:
    """`__getattr__` and `__all__`, for the names that the `.pyi` beside `init_file` imports."""
    stub = ast.parse(Path(init_file).with_suffix(".pyi").read_bytes())
    imports = (node for node in stub.body if isinstance(node, ast.ImportFrom))
    homes = {alias.name: str(node.module) for node in imports for alias in node.names}

    def find(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"{Path(init_file).parent.name} has no attribute {name!r}")
        return getattr(import_module(homes[name]), name)

    return find, list(homes)


@contextmanager
def imported_on_first_call(*modules: str) -> Iterator[None]:
    """For a library that imports modules which it seldom uses, and whose names it only calls."""
    stand_ins = {name: _StandIn(name) for name in modules if name not in sys.modules}
    sys.modules.update(stand_ins)
    try:
        yield
    finally:
        for name in stand_ins:
            del sys.modules[name]


class _StandIn(ModuleType):
    def __getattr__(self, name: str) -> Callable[..., object]:
        if name.startswith("_"):
            raise AttributeError(name)
        return lambda *given, **named: getattr(import_module(self.__name__), name)(*given, **named)
