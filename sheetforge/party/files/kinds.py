"""Which reader a party file needs. Each gives the same data as the YAML format would."""

from sheetforge.core import limits
from sheetforge.core.fields import key_of
from sheetforge.core.report import Report
from sheetforge.core.source import Source
from sheetforge.formats.reading import File
from sheetforge.formats.tables.spreadsheet import is_spreadsheet, tell_of_text
from sheetforge.formats.yaml.reading import read_yaml
from sheetforge.games import DEFAULT_SYSTEM, SYSTEMS, game_named


def read_party_source(file: File, report: Report, system: str = DEFAULT_SYSTEM) -> Source:
    if file.suffix == ".pdf":
        from sheetforge.party.files.filled_pdf import read_filled_pdf

        return read_filled_pdf(file, report)
    if is_spreadsheet(file):
        from sheetforge.party.files.spreadsheet_reader import read_party_sheet

        return read_party_sheet(file, system, report)
    tell_of_text(file, report)
    if file.suffix == ".json":
        from sheetforge.party.files.json_reader import read_party_json

        return read_party_json(file, report)
    source = read_yaml(file)
    if holds_party(source.data):
        return source
    return read_export(file, source.data, report) or source


def holds_party(data: object) -> bool:
    return isinstance(data, dict) and "investigators" in map(key_of, data)


def read_export(file: File, data: object, report: Report) -> Source | None:
    """Another program's file, by the first game that knows its kind."""
    if isinstance(data, list) and len(data) > limits.INVESTIGATORS:
        raise file.error(f"is over the limit of {limits.INVESTIGATORS:,} investigators.")
    sources = (game_named(system).read_export(file.path, data, report) for system in SYSTEMS)
    return next(filter(None, sources), None)
