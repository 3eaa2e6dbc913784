"""Whether a file that someone's data names stays where that data may read."""

import os
from pathlib import Path


def is_inside(path: Path, folder: Path) -> bool:
    """With `..` and links followed, so that neither leads out."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))
