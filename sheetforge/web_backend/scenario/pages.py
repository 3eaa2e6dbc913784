"""The pages that one part of an open scenario makes, and its whole kit."""

from sheetforge.api.parties import render_party
from sheetforge.cards.pages.deck import render_deck
from sheetforge.core.errors import SheetforgeError
from sheetforge.core.report import Report
from sheetforge.core.resources import bundled
from sheetforge.core.source import Source
from sheetforge.event.building import render_event
from sheetforge.event.files import read_event
from sheetforge.event.parties import seat_event
from sheetforge.event.record import RECORD
from sheetforge.formats.reading import File
from sheetforge.formats.yaml.writing import to_yaml, yaml_file
from sheetforge.keeper.handouts.pages import cut_out
from sheetforge.keeper.handouts.props import keepers_copies, make_props
from sheetforge.party.model import Party
from sheetforge.party.plan.roles import role_key
from sheetforge.party.rolling.new_party import roll_party
from sheetforge.press.pdf.document import Document
from sheetforge.press.pdf.imposition import Imposition
from sheetforge.scenario.files import example_text, load_scenario
from sheetforge.scenario.model import Scenario
from sheetforge.scenario.npcs import npc_deck
from sheetforge.web_backend.event.kits import kit_imposition
from sheetforge.web_backend.folder import KeepersFolder
from sheetforge.web_backend.preferences import Preferences
from sheetforge.web_backend.scenario.opened import OpenScenario
from sheetforge.web_backend.secrets import concealed, is_public
from sheetforge.web_backend.tasks import zipped
from sheetforge.workspace.job import Job
from sheetforge.workspace.workspace import Workspace


def open_example(name: str, workspace: Workspace) -> OpenScenario:
    return OpenScenario(File(bundled("scenarios") / "example.yaml", example_text(name)), workspace)


def new_scenario(typed: dict[str, str]) -> bytes:
    """A file with a title, a game and an era."""
    data = {key: value.strip() for key, value in typed.items() if value.strip()}
    data = {"scenario": "Untitled"} | data
    Source(None, data).load(Scenario)
    return yaml_file(data)


def part_pages(
    opened: OpenScenario, part: str, index: int, job: Job, *, hide_secrets: bool
) -> Document:
    """Make the preview of one item in the list `part`, of the "stories", or of the premise.

    The premise and the roles show the people of the scenario's kit.
    """
    if hide_secrets and not (opened.is_scenario and is_public([part])):
        raise SheetforgeError("This is hidden while secrets are.")
    scenario = opened.load(opened.file, job.report)
    if part == "handouts" or not isinstance(scenario, Scenario):
        handouts = scenario.props if isinstance(scenario, Scenario) else scenario
        props = make_props(handouts, job, [str(index + 1)])
        return cut_out([*props, *keepers_copies(props)], handouts.title, job)
    if part in ("npcs", "creatures"):
        deck = npc_deck(scenario, None, None, job.workspace.catalogue, job.report)
        deck.cards = [deck.cards[index + len(scenario.npcs) * (part == "creatures")]]
        return render_deck(deck, imposition=Imposition(layout="single"), job=job)
    if part in ("occupations", "stories"):
        # A role's own words would hide what is dealt.
        roles = (
            [{}, {}] if part == "stories" else [{"occupation": scenario.occupations[index].name}]
        )
        party = roll_party(
            len(roles),
            scenario=scenario.model_copy(update={"roles": roles}),
            seed=scenario.scenario,
            report=job.report,
            workspace=job.workspace,
        )
    else:
        party = _kits_party(opened.file, index + 1, job)
    party = concealed(party) if hide_secrets else party
    only, parts = party.investigators[:1], {"sheets", "backs"}
    if part == "roles":
        only = [p for p in party.investigators if p.scenario_role == role_key(scenario, index)]
    elif part == "stories":
        only, parts = party.investigators, {"backs"}
    elif part != "occupations":
        only, parts = party.investigators, {"picklist", "roster"}
    return render_party(party, parts=parts, only=only, sides="one", job=job)


def _kits_party(file: File, least: int, job: Job) -> Party:
    event = read_event(file, job.report)
    (entry,) = event.entries
    entry.table.players = max(entry.table.players, least - entry.table.spares)
    seated = dict(seat_event(event, job.report, job.workspace.catalogue))
    event.source.raise_faults()
    return seated[entry].party


def scenario_kit(
    folder: KeepersFolder, file: File, party: str | None, chosen: Preferences, job: Job
) -> bytes:
    """Zip a scenario's kit, with the folder's `party` or else a rolled one. Nothing is written."""
    if party:
        title = load_scenario(file, report=Report()).scenario
        table = {
            "name": title,
            "scenario_file": folder.name(file.path),
            "party": folder.name(folder.path(party)),
        }
        event = to_yaml({"event": title, "tables": [table]})
        file = File(folder.root / "the kit.yaml", event.encode())
    nowhere = folder.own_path("unwritten")
    made = render_event(
        file, nowhere, sides=chosen.sides, imposition=kit_imposition(chosen), job=job
    )
    del made.files[nowhere / RECORD]
    return zipped(made.files, nowhere)
