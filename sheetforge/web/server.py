"""Serves one folder to one Keeper, on this machine alone."""

import gc
import logging
import secrets
import socket
from functools import partial
from pathlib import Path
from typing import Any, Self

from waitress.server import create_server
from waitress.wasyncore import close_all

from sheetforge import SheetforgeError, Workspace, api, web_backend
from sheetforge.web.app import make_app
from sheetforge.web.desk import Desk
from sheetforge.web.guard import Guard

_LOOPBACK = "127.0.0.1"
# A browser opens six connections, and each may be waiting for a page to be laid out.
_THREADS = 8
# Each PDF leaves cycles behind. A command may put off collecting them, but a server stays.
_OBJECTS_BETWEEN_COLLECTIONS = 10_000


class Server:
    """Listens at `address` from the start, and answers while `run` runs."""

    def __init__(self, folder: Path, port: int = 0) -> None:
        try:
            listening = socket.create_server((_LOOPBACK, port))
        except OSError as error:
            reason = "is in use, or is not ours to use. Choose another."
            raise SheetforgeError(f"Port {port} {reason}") from error
        port, token = listening.getsockname()[1], secrets.token_urlsafe(16)
        if not folder.exists() and folder.parent.is_dir():
            folder.mkdir()
        # With two, a preview need not wait for a long build.
        self._workspace = Workspace(workers=2)
        self.desk = Desk(web_backend.KeepersFolder(folder), self._workspace)
        self.root = self.desk.folder.root
        self.address = f"http://{_LOOPBACK}:{port}/{token}/"
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._is_running = False
        self._channels: dict[int, Any] = {}
        self._server: Any = create_server(
            Guard(make_app(self.desk), token, port),
            map=self._channels,
            sockets=[listening],
            threads=_THREADS,
            ident="sheetforge",
            max_request_body_size=4 * api.FILE_BYTES,
        )

    def run(self) -> None:
        """Answer requests until interrupted."""
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        self._workspace.warm_up()
        self._is_running = True
        try:
            self._server.run()
        finally:
            self._is_running = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        close = partial(close_all, self._channels)
        if self._is_running:
            # Sockets are closed by the thread that is waiting on them.
            self._server.trigger.pull_trigger(close)
        else:
            close()
        self._server.task_dispatcher.shutdown(timeout=1)
        self._workspace.close()
