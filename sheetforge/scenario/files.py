"""Reads a scenario's file, and reports every fault in it at once."""

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sheetforge.catalogue import Catalogue
from sheetforge.core.errors import SheetforgeError, not_one_of
from sheetforge.core.fields import is_blank, key_of
from sheetforge.core.report import Report, WarningsReport
from sheetforge.core.resources import bundled
from sheetforge.core.source import Source
from sheetforge.formats.reading import File, file_beside
from sheetforge.formats.shapes import shape_of
from sheetforge.formats.tables.spreadsheet import is_spreadsheet, tell_of_text
from sheetforge.formats.yaml.reading import read_yaml
from sheetforge.games import DEFAULT_SYSTEM, game_named
from sheetforge.games.house_rules import misfits
from sheetforge.games.investigator import Investigator
from sheetforge.games.stat_blocks import STAT_BLOCK
from sheetforge.games.titles import known_system
from sheetforge.keeper.handouts.files import read_handouts
from sheetforge.party.files.pasted import read_pasted_file, system_pasted
from sheetforge.party.plan.checking import check_plan
from sheetforge.scenario.cast import read_cast
from sheetforge.scenario.model import Scenario

if TYPE_CHECKING:
    from sheetforge.games.notation import PastedBlock

# What takes the place of a faulty item in each list, so that the others' faults are found too.
_HARMLESS = {"occupations": {"like": "Doctor"}, "roles": {}, "npcs": {}, "creatures": {}}
_OF_OTHER_FILES = ("investigators", "tables", "cards")


def load_scenario(path: str | PathLike[str], *, report: Report | None = None) -> Scenario:
    """Read a scenario file, or a .txt file of stat blocks as a scenario of those NPCs.

    What a game cannot take of it is told when it is rolled or printed.
    """
    file, report = File.of(path), report or WarningsReport()
    if blocks := read_pasted_file(file, "npcs", report):
        return _of_blocks(blocks, file)
    if is_spreadsheet(file) or file.suffix == ".pdf":
        raise file.error("is not a scenario, which is a YAML file.", remedy=("new scenario",))
    tell_of_text(file, report)
    source = read_yaml(file)
    if not isinstance(source.data, dict) or not holds_scenario(source.data, untitled=True):
        message = "is not a scenario, which starts with its title, as in: scenario: The Ice Shelf."
        raise file.error(message, remedy=("new scenario",))
    scenario = _valid_part(source).read_from(source)
    source.data = {"scenario": ""} | source.data
    scenario._props = read_handouts(source)
    scenario.handouts = scenario.props.handouts
    people = [*scenario.roles, *scenario.npcs, *scenario.creatures]
    scenario.system = scenario.system or system_pasted(people)
    pattern = _pattern(scenario, source)
    if scenario.system:
        game = game_named(scenario.system)
        gather_scores(scenario.roles, game.model)
        gather_scores([*scenario.npcs, *scenario.creatures], game.npc_model)
    for index, role in enumerate(scenario.roles):
        if STAT_BLOCK in role:
            from sheetforge.games.pasting import as_investigator

            system = known_system(str(role.get("system", ""))) or pattern.system
            scenario.roles[index] = as_investigator(role, system, ("roles", index), source, report)
    check_plan(scenario, pattern, Catalogue(), source, Report())
    read_cast(scenario, pattern, source, Report())
    _find_portraits(scenario, file.path, source)
    source.problems[:] = dict.fromkeys(source.problems)
    source.raise_faults()
    return scenario


def _of_blocks(blocks: list["PastedBlock"], file: File) -> Scenario:
    if len({block.system for block in blocks}) > 1:
        raise file.error("has blocks of both editions. Give each edition a file of its own.")
    npcs = [{"name": f"NPC {number}"} | block.keys for number, block in enumerate(blocks, 1)]
    source = Source(
        file.path, {"scenario": file.path.stem, "system": blocks[0].system, "npcs": npcs}
    )
    scenario = source.load(Scenario).read_from(source)
    scenario._is_pasted = True
    return scenario


def holds_scenario(data: object, *, untitled: bool = False) -> bool:
    """Whether YAML of unknown kind is a scenario. `untitled` lets it lack its first key."""
    keys = set(map(key_of, data)) if isinstance(data, dict) else set()
    is_ours = untitled or not keys.isdisjoint(("scenario", "roles", "npcs", "creatures"))
    return is_ours and (keys.isdisjoint(_OF_OTHER_FILES) or (untitled and "scenario" in keys))


def example_names() -> list[str]:
    return sorted(path.stem for path in _examples().glob("*.yaml"))


def example_text(name: str) -> bytes:
    wanted = key_of(name.removesuffix(".yaml"))
    for known in example_names():
        if wanted in (key_of(known), key_of(f"the {known}")):
            return (_examples() / f"{known}.yaml").read_bytes()
    raise SheetforgeError(not_one_of(name, example_names(), "an example scenario"))


def _examples() -> Path:
    return bundled("scenarios")


def _valid_part(source: Source) -> Scenario:
    """The scenario with something harmless in place of each value that has a fault."""
    written = {key_of(key): value for key, value in source.data.items() if not is_blank(value)}
    written.pop("handouts", None)
    if scenario := source.validate(Scenario, written):
        return scenario

    def is_valid(key: str, value: Any) -> bool:
        return bool(Source(None, None).validate(Scenario, {"scenario": "?", key: value}))

    for key, harmless in _HARMLESS.items():
        if isinstance(items := written.get(key), list):
            written[key] = [
                item if is_valid(key, [item]) else {"name": f"?{index}", **harmless}
                for index, item in enumerate(items)
            ]
    valid = {key: value for key, value in written.items() if is_valid(key, value)}
    return Scenario.model_validate({"scenario": "?"} | valid)


def _pattern(scenario: Scenario, source: Source) -> Investigator:
    game = game_named(scenario.system or DEFAULT_SYSTEM)
    faults = list(misfits(game, scenario.house_rules))
    if scenario.level and "level" not in game.model.known_keys():
        faults.append(("level", f"{game.title} has no levels. Leave it out."))
    for key, reason in faults if scenario.system else ():
        source.fault((key,), reason)
    return Investigator(system=game.name, era=scenario.era, currency=scenario.currency)


def gather_scores(people: list[dict[str, Any]], model: type[Investigator]) -> None:
    """Move each score that stands by itself, such as `STR: 60`, into its map."""
    maps = {key: shape for key, shape in shape_of(model).fields.items() if shape.kind == "map"}
    for person in people:
        for word in [key for key in person if key not in model.known_keys()]:
            home = next((key for key, shape in maps.items() if shape.knows(word)), None)
            if home and maps[home].key.choices and isinstance(person.setdefault(home, {}), dict):
                scores = person[home]
                if key_of(word) not in map(key_of, scores):
                    person[home] = scores | {maps[home].spelling(word): person.pop(word)}


def _find_portraits(scenario: Scenario, path: Path, source: Source) -> None:
    for key in ("roles", "npcs", "creatures"):
        for index, person in enumerate(getattr(scenario, key)):
            if isinstance(name := person.get("portrait"), str) and not name.startswith("data:"):
                from sheetforge.formats.images import check_image

                try:
                    check_image(found := file_beside(path, name), may_be_svg=False)
                    person["portrait"] = str(found)
                except SheetforgeError as error:
                    source.fault((key, index, "portrait"), str(error))
