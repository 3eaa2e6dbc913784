"""Reads handouts from a file of their own or a scenario's, and checks their pictures."""

from os import PathLike

from sheetforge.core.errors import SheetforgeError
from sheetforge.core.fields import key_of
from sheetforge.core.source import Source
from sheetforge.formats.reading import File, file_beside
from sheetforge.formats.yaml.reading import read_yaml
from sheetforge.keeper.handouts.model import KINDS, PICTURE_KINDS, Handout, Handouts, HandoutsOrigin
from sheetforge.keeper.handouts.writers import unknown_hands
from sheetforge.party.plan.model import PartyPlan

_FROM_A_SCENARIO = {key: key for key in ("format", "era", "place", "currency", "handouts")} | {
    "scenario": "title"
}


def load_handouts(path: str | PathLike[str]) -> Handouts:
    """The handouts in a YAML file: a bare list of them, a `handouts` key, or a scenario."""
    source = read_yaml(file := File.of(path))
    if isinstance(source.data, list):
        lines = {("handouts", *place): line for place, line in source.lines.items()}
        unread = {("handouts", *place) for place in source.unread}
        source = Source(source.path, {"handouts": source.data}, lines, source.problems, unread)
    handouts = read_handouts(source)
    source.raise_faults()
    if not handouts.handouts:
        raise file.error("has no handouts. List them under the key handouts.")
    return handouts


def read_handouts(source: Source) -> Handouts:
    """Read the handouts, if any. Faults are left in `source`, to be raised with its others."""
    data, plan = source.data, None
    if isinstance(data, dict):
        data = {key_of(key): value for key, value in data.items()}
        if "scenario" in data:
            # Faults in the roles are told by the scenario's own reader.
            roles = {"scenario": "?", "roles": data.get("roles")}
            plan = Source(None, None).validate(PartyPlan, roles)
            data = {ours: data.get(key) for key, ours in _FROM_A_SCENARIO.items()}
        data["handouts"] = data.get("handouts") or []
    handouts = source.validate(Handouts, data) or Handouts(handouts=[])
    origin = HandoutsOrigin(source.path or HandoutsOrigin.path, source.problem, plan)
    for index, handout in enumerate(handouts.handouts):
        if handout.image:
            _try_picture(handout.image, origin, source, index)
    for index, message in unknown_hands(handouts.handouts):
        source.fault(("handouts", index, "hand"), message)
    return handouts.read_from(origin)


def holds_handouts(data: object) -> bool:
    """Whether a YAML file of unknown kind is a set of handouts."""
    if isinstance(data, list):
        return any(isinstance(each, dict) and "kind" in map(key_of, each) for each in data)
    return isinstance(data, dict) and "handouts" in map(key_of, data)


def samples() -> Handouts:
    """One of each kind that needs no picture, to try a theme on."""
    kinds = (kind for kind in KINDS if kind not in PICTURE_KINDS)
    return Handouts(handouts=[Handout(kind=kind, text="A sample.") for kind in kinds])


def _try_picture(name: str, origin: HandoutsOrigin, source: Source, index: int) -> None:
    from sheetforge.formats.images import opened_image

    try:
        with opened_image(file_beside(origin.path, name)) as image:
            image.load()
    except SheetforgeError as error:
        (problem,) = error.problems
        message = f"{name}: {problem.message}" if problem.file else problem.message
        source.fault(("handouts", index, "image"), message)
