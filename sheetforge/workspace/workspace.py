"""The one object that outlives a job, and owns what jobs share."""

from typing import Self

from sheetforge.catalogue import Catalogue
from sheetforge.core import limits
from sheetforge.press.layout.cache import PlateCache
from sheetforge.press.workers import Workers

_LAYOUT = "sheetforge.press.layout.loading:load_renderer"
_TEMPLATES = "sheetforge.themes.runner:Runners"
_PAGES = "sheetforge.workspace.crew:PageWorker"


class Workspace:
    """Owns the cache of laid-out pages, and up to `workers` processes that lay out and draw more.

    Any number of jobs and threads may share one. Its processes start when they are first needed,
    and end when it is closed or collected, or when the program ends.
    """

    def __init__(self, workers: int = 1, catalogue: Catalogue | None = None) -> None:
        self.catalogue = catalogue or Catalogue()
        self.cores = max(workers, 1)
        self.cache = PlateCache()
        self.layout_workers = Workers(_LAYOUT, workers, limits.LAYOUT_BYTES)
        # Users' templates have a process apart, which starts fast and needs little memory.
        self.template_workers = Workers(_TEMPLATES, 1, limits.TEMPLATE_BYTES)
        # The caller draws pages too, on one of the cores.
        self.page_workers = Workers(_PAGES, workers - 1, limits.LAYOUT_BYTES)

    def warm_up(self) -> None:
        """Start loading WeasyPrint, so that the next new page need not wait for it."""
        self.layout_workers.warm_up()

    def layout_libraries(self) -> str:
        """The versions of Pango and WeasyPrint. Without Pango, an error says how to get it."""
        return str(self.layout_workers.call("libraries", seconds=limits.LAYOUT_SECONDS))

    def close(self) -> None:
        """End the processes. Later work starts new ones."""
        self.layout_workers.close()
        self.template_workers.close()
        self.page_workers.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def catalogue_of(workspace: Workspace | None) -> Catalogue:
    """The built-in one, for a caller who gives no workspace."""
    return workspace.catalogue if workspace else Catalogue()
