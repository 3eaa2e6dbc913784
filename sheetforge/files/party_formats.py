"""Which reader a party file needs. Each gives the same data as the YAML format would."""

from pathlib import Path

from sheetforge.core.report import Report
from sheetforge.core.source import Source
from sheetforge.files.yaml_file import read_yaml


def read_party_source(path: Path, report: Report) -> Source:
    # JSON is YAML too, and so gets line numbers.
    return read_yaml(path)
