"""Runs built-in templates in the caller, and a user's in a worker that is timed and capped."""

import json
import os
import pickle
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from sheetforge.core import limits
from sheetforge.core.cache import Cache
from sheetforge.core.errors import Problem, SheetforgeError
from sheetforge.core.resources import is_built_in, own_files_stamp
from sheetforge.core.seeds import by_value, digest
from sheetforge.press.workers import WorkerError, Workers
from sheetforge.themes.finding import find_template

if TYPE_CHECKING:
    from sheetforge.themes.runner import Runner


class Templates:
    """A theme's templates.

    `folders` are searched in order. All data must be such as can be pickled.
    """

    def __init__(self, folders: Sequence[Path], shared: dict[str, Any], workers: Workers) -> None:
        self._folders = folders
        self._own = [folder for folder in folders if not is_built_in(folder)]
        self._shared = shared
        # The random part keeps one job from seeing the files as an earlier job read them.
        setup = pickle.dumps((folders, shared, os.urandom(16)))
        self._in_worker = partial(workers.call, "run", setup)

    def render(self, name: str, data: dict[str, Any]) -> str:
        return str(self._kept(partial(self._run, "render", name, data), "render", name, data))

    def module(self, name: str, data: dict[str, Any]) -> dict[str, Any]:
        """A template's variables and macros, by name.

        A macro is called with the arguments of many calls, and gives a result for each.
        """
        variables, macros = self._kept(partial(self._run, "exports", name, data), name, data)
        call = partial(self._run, "call_macro", name, data, os.urandom(16))

        def call_each(macro: str, calls: Sequence[Sequence[object]]) -> Any:
            return self._kept(
                lambda: [call(macro, *each) for each in calls], macro, calls, name, data
            )

        return {**variables, **{macro: partial(call_each, macro) for macro in macros}}

    def settings(
        self, name: str, data: dict[str, Any], wanted: Sequence[str], absent: str
    ) -> dict[str, Any]:
        """The `wanted` variables that a template sets without using the variable `absent`."""
        return dict(self._run("settings", name, data, wanted, absent))

    def macros(self, name: str) -> set[str]:
        """The macros that a template defines, found without running it."""
        return set(self._run("macros", name, {}))

    def file(self, name: str) -> str:
        """A template's file, as a message names it."""
        return shown_path(find_template(name, self._folders) or name)

    @cached_property
    def _stamp(self) -> str:
        return digest(by_value(own_files_stamp(), self._folders, self._shared))

    @cached_property
    def _runner(self) -> "Runner":
        from sheetforge.themes.runner import Runner

        return Runner(self._folders, self._shared)

    def _kept(self, make: Callable[[], Any], *inputs: object) -> Any:
        """What built-in templates give is kept in the cache, so that most runs need no Jinja."""
        if self._own:
            return make()
        kept = Cache(".page").load_or_make(
            by_value(self._stamp, *inputs), lambda: json.dumps(_tagged(make())).encode()
        )
        return json.loads(kept, object_hook=_untagged)

    def _run(self, method: str, name: str, *given: object) -> Any:
        try:
            if not self._own:
                return self._runner.run(method, name, *given)
            return self._in_worker(method, name, *given, seconds=limits.TEMPLATE_SECONDS)
        except WorkerError as error:
            file = find_template(name, self._folders)
            # A built-in template is stopped only by one of the user's that it includes.
            place = shown_path(file if file and not is_built_in(file) else self._own[-1])
            raise SheetforgeError(Problem(f"could not be used: {error}.", place)) from error
        except SheetforgeError as error:
            shown = (replace(p, file=p.file and shown_path(p.file)) for p in error.problems)
            raise SheetforgeError(*shown) from error


def _tagged(value: Any) -> Any:
    """For JSON, which has no tuples and no markup, and only text for keys."""
    if isinstance(value, dict):
        return {"dict": [[_tagged(key), _tagged(item)] for key, item in value.items()]}
    if isinstance(value, list | tuple):
        items = list(map(_tagged, value))
        return items if isinstance(value, list) else {"tuple": items}
    return {"markup": value} if isinstance(value, Markup) else value


def _untagged(tagged: dict[str, Any]) -> Any:
    ((kind, value),) = tagged.items()
    return {"dict": dict, "tuple": tuple, "markup": Markup}[kind](value)


def shown_path(file: str | Path) -> str:
    path = Path(file)
    return str(path.relative_to(Path.cwd())) if path.is_relative_to(Path.cwd()) else str(file)
