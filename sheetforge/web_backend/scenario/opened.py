"""A scenario or a file of handouts, opened with all its faults: its lists, and changes to them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError

from sheetforge.core.errors import Place, Problem, SheetforgeError
from sheetforge.core.fields import key_of, look_up
from sheetforge.core.long_text import abridged, capitalised
from sheetforge.core.report import Report
from sheetforge.formats.reading import File
from sheetforge.formats.shapes import Shape, shape_of
from sheetforge.formats.yaml.document import Change
from sheetforge.games import DEFAULT_SYSTEM, game_named
from sheetforge.games.creatures import creature_model
from sheetforge.games.house_rules import takes
from sheetforge.games.stat_blocks import STAT_BLOCK
from sheetforge.games.titles import known_system
from sheetforge.keeper.handouts.files import holds_handouts, load_handouts
from sheetforge.keeper.handouts.model import Handouts
from sheetforge.party.editing.retying import old_name_in
from sheetforge.party.plan.model import PartyPlan, Role
from sheetforge.party.plan.roles import playable, role_key, role_named
from sheetforge.scenario.cast import OTHER_NPC_KEYS
from sheetforge.scenario.files import gather_scores, holds_scenario, load_scenario
from sheetforge.scenario.model import CreatureWords, Scenario
from sheetforge.web_backend.forms import label_of
from sheetforge.web_backend.opened import OpenFile
from sheetforge.web_backend.secrets import is_public
from sheetforge.workspace.job import Job
from sheetforge.workspace.workspace import Workspace

LISTS = ("roles", "occupations", "npcs", "creatures", "handouts")
PEOPLE = ("roles", "npcs", "creatures")

# For each list, the keys that may name an item, and those that may say more of it.
_NAMED_BY = {
    "roles": (("name", "occupation", "id"), ("id", "occupation")),
    "occupations": (("name",), ("like",)),
    "npcs": (("name",), ("role", "occupation")),
    "creatures": (("name", "like"), ("role", "like")),
    "handouts": (("title", "headline", "subject", "heading", "kind"), ("kind",)),
}


class Item(NamedTuple):
    title: str
    about: str


class OpenScenario(OpenFile):
    """An open scenario. A file of handouts is taken as a scenario that has nothing else."""

    def __init__(self, file: File, workspace: Workspace) -> None:
        super().__init__(file, workspace)
        self.data = self.document.data
        self.is_scenario = holds_scenario(self.data)
        if not (self.is_scenario or holds_handouts(self.data)):
            raise file.error("is not a scenario, or a set of handouts.")
        self.kind = Scenario if self.is_scenario else Handouts
        self.model = self.kind if isinstance(self.data, dict) else Any
        self.header: dict[str, Any] = self.data if isinstance(self.data, dict) else {}
        self.system = known_system(str(look_up(self.header, "system") or "")) or DEFAULT_SYSTEM
        self.lists = {key: self._levelled(key) for key in LISTS if key in self.kind.known_keys()}

    def load(self, file: File, report: Report | None = None) -> Scenario | Handouts:
        if self.is_scenario:
            return load_scenario(file, report=report or Report())
        return load_handouts(file)

    def faults(self) -> list[Problem]:
        try:
            self.load(self.file)
        except SheetforgeError as error:
            return error.problems
        return []

    def items(self, key: str, *, hide_secrets: bool = False) -> list[Item]:
        def first(item: dict[str, Any], keys: tuple[str, ...]) -> str:
            shown = (each for each in keys if not hide_secrets or is_public((key, each)))
            key, value = next(((k, v) for k in shown if (v := look_up(item, k))), ("", ""))
            value = str(value).replace("-", " ") if key == "like" else value
            if not value and STAT_BLOCK in item and "name" in keys and not hide_secrets:
                value = str(item[STAT_BLOCK]).strip().partition("\n")[0].partition(",")[0]
            words = abridged(" or ".join(map(str, value if isinstance(value, list) else [value])))
            return capitalised(words)

        named = ([first(item, keys) for keys in _NAMED_BY[key]] for item in self.lists[key])
        nameless = "Anyone" if is_public((key,)) or not hide_secrets else "Hidden"
        return [Item(title or nameless, about * (about != title)) for title, about in named]

    def place_of(self, key: str) -> Place:
        """The place of a list in the file. A file of handouts may be only the list."""
        return (key,) if isinstance(self.data, dict) else ()

    def person_model(self, key: str, person: dict[str, Any]) -> Any:
        game = game_named(known_system(str(person.get("system", ""))) or self.system)
        if key == "creatures":
            return creature_model(game.name)
        return game.model if key == "roles" else game.npc_model

    def role_keys(self) -> list[str]:
        plan = _plan_of(self.lists["roles"])
        return [role_key(plan, index) for index in range(len(plan.roles))]

    def value_at(self, place: Place) -> Any:
        match place:
            case (str(key),) if key in self.lists:
                return self.lists[key]
            case (str(key), int(index), *within) if key in PEOPLE and index < len(self.lists[key]):
                person = self.lists[key][index]
                return self._shape_of(key, person, within).value_at(person, tuple(within))
        return super().value_at(place)

    def title_at(self, place: Place) -> str | None:
        match place:
            case (str(key), int(index)) if index < len(self.lists.get(key, ())):
                title = self.items(key)[index].title
                return f"{label_of(key)} {index + 1} ({title})" if key in PEOPLE else None
        return None

    def another(self, key: str, item: dict[str, str]) -> Change:
        if key not in self.lists:
            raise self.file.error(f"cannot have {label_of(key).lower()}.")
        return Change(self.place_of(key), item, "add")

    def changed(self, job: Job, change: Change, *also: Change) -> bytes:
        """The file's new content. The report notes any text that still has a changed name."""
        content = super().changed(job, change, *also)
        match change.place:
            case (key, int(), "name") if key in PEOPLE and (old := self.value_at(change.place)):
                texts = dict(_texts_in(OpenScenario(File(self.file.path, content), self.workspace)))
                names = [str(p.get("name", "")) for k in PEOPLE for p in self.lists[k]]
                in_use = [str(change.value or ""), *(name for name in names if name != old)]
                for mention in old_name_in(texts, str(old), in_use) if old not in in_use else ():
                    job.report.note(mention)
        return content

    def left_out_by(self, change: Change) -> list[Change]:
        """If this changes the game, the changes that take out what the new one cannot use."""
        system = known_system(str(change.value or DEFAULT_SYSTEM))
        if change.place != ("system",) or system in (None, self.system):
            return []
        game, changes = game_named(str(system)), []
        for key in PEOPLE:
            for index, person in enumerate(self.lists[key]):
                if (kept := _for_game(key, person, game.name)) != person:
                    changes.append(Change((key, index), kept))
        rules = self.value_at(("house_rules",))
        if (kept_rules := [rule for rule in rules if takes(game, rule)]) != rules:
            changes.append(Change(("house_rules",), kept_rules or None))
        if self.value_at(("level",)) and "level" not in game.model.known_keys():
            changes.append(Change(("level",)))
        return changes

    def _with_consequences(self, change: Change) -> list[Change]:
        """Ties follow a role that is moved, renamed or removed, and roles a renamed occupation."""
        match change.place:
            case (str(key), _, *_) if key in PEOPLE:
                return self._of_people(key, change)
            case ("occupations", int(index), "name") if change.value:
                return [change, *self._following_occupation(index, str(change.value).strip())]
        return [change, *self.left_out_by(change)]

    def _check(self, file: File, change: Change, job: Job) -> None:
        self.load(file)

    def _shape_of(self, key: str, person: dict[str, Any], within: Sequence[str | int]) -> Shape:
        is_word = key != "roles" and within and within[0] in CreatureWords.known_keys()
        return shape_of(CreatureWords if is_word else self.person_model(key, person))

    def _levelled(self, key: str) -> list[dict[str, Any]]:
        """One list, with each item as a map. People have our keys, whichever words were typed."""
        shape = shape_of(self.kind).inner(key)
        typed = shape.opened(look_up(self.header, key) if self.header else self.data)
        if key not in PEOPLE:
            return [shape.item.opened(item) for item in typed]
        people = []
        for item in typed:
            person = shape.item.opened(item)
            with suppress(ValidationError):
                person = _ROLE.validate_python(person)
            if key != "roles":
                others = {k: ours for k, ours in OTHER_NPC_KEYS.items() if ours not in person}
                if key == "creatures":
                    others = {k: ours for k, ours in others.items() if k != "attacks"}
                    others |= {"weapons": "attacks"} if "attacks" not in person else {}
                person = {others.get(k, k): value for k, value in person.items()}
            if look_up(self.header, "system"):
                gather_scores([person], self.person_model(key.replace("creatures", "npcs"), person))
            people.append(person)
        return people

    def _following_occupation(self, index: int, name: str) -> list[Change]:
        """Give its new name to the roles, NPCs, ties and threads that have the old one."""
        listed = self.lists["occupations"][index : index + 1]
        old = key_of(next((look_up(each, "name") for each in listed), None))

        def renamed(value: Any, key: str = "") -> Any:
            if isinstance(value, dict):
                return {each: renamed(inner, key_of(each)) for each, inner in value.items()}
            if isinstance(value, list):
                return [renamed(item, key) for item in value]
            is_named = key in ("occupation", "occupations") or (key == "to" and old not in ids)
            return name if is_named and key_of(value) == old else value

        ids = {key_of(role.get("id")) for role in self.lists["roles"]}
        stories = look_up(self.header, "stories")
        items: dict[Place, Any] = {("stories",): stories} | {
            (key, n): item for key in ("roles", "npcs") for n, item in enumerate(self.lists[key])
        }
        return [Change(at, renamed(item)) for at, item in items.items() if renamed(item) != item]

    def _of_people(self, key: str, change: Change) -> list[Change]:
        """The changes for one person, who is written anew, as a form knows them by our keys."""
        old, index = self.lists[key], change.place[1]
        if not (isinstance(index, int) and 0 <= index < len(old)):
            raise SheetforgeError("That is no longer there.")
        people, order = dict(enumerate(old)), list(range(len(old)))
        if inner := change.place[2:]:
            model = self._shape_of(key, old[index], inner).type
            people[index] = change._replace(place=inner).made_in(old[index], model)
        elif change.do == "move":
            order.insert(max(0, change.value), order.pop(index))
        elif change.value is None:
            order.remove(index)
        if key == "roles":
            people = _retied(old, {each: people[each] for each in order})
        rewritten = [Change((key, n), person) for n, person in people.items() if person != old[n]]
        return rewritten if inner else [*rewritten, change]


def _for_game(key: str, person: dict[str, Any], system: str) -> dict[str, Any]:
    """A person's words, without numbers that were written for another game."""
    if key == "creatures" or "system" in person:
        return person
    game = game_named(system)
    words = {STAT_BLOCK, *(CreatureWords.known_keys() if key == "npcs" else ())}
    numbers = {k: value for k, value in person.items() if k not in words}
    kept = playable(numbers, game.model if key == "roles" else game.npc_model, is_own=False)
    return {k: kept.get(k, value) for k, value in person.items() if k in words or k in kept}


def _texts_in(opened: OpenScenario) -> Iterator[tuple[str, str]]:
    """Each text of the file, after a few words that say where it is."""

    def texts(value: Any) -> Iterator[str]:
        if isinstance(value, dict | list):
            for inner in value.values() if isinstance(value, dict) else value:
                yield from texts(inner)
        else:
            yield str(value)

    for key, value in opened.header.items():
        if key_of(key) not in LISTS:
            yield label_of(key_of(key)), "\n".join(texts(value))
    for key, items in opened.lists.items():
        for number, item in enumerate(items, 1):
            yield f"{label_of(key)} {number}", "\n".join(texts(item))


_ROLE: TypeAdapter[dict[str, Any]] = TypeAdapter(Role)


def _plan_of(roles: list[dict[str, Any]]) -> PartyPlan:
    return PartyPlan.model_construct(scenario="", roles=roles)


def _retied(old: list[dict[str, Any]], new: dict[int, dict[str, Any]]) -> dict[int, dict[str, Any]]:
    """Make ties follow their roles. `new` has the roles in their new order, by old index."""
    before, after, order = _plan_of(old), _plan_of(list(new.values())), list(new)

    def followed(tie: Any) -> Any:
        to = look_up(tie, "to") if isinstance(tie, dict) else None
        if not to or (meant := role_named(before, str(to))) is None:
            return tie
        if meant not in order:
            return None
        if role_named(after, str(to)) == order.index(meant):
            return tie
        rest = {key: value for key, value in tie.items() if key_of(key) != "to"}
        return {"to": role_key(after, order.index(meant)), **rest}

    def retied(role: dict[str, Any]) -> dict[str, Any]:
        ties = role["ties"] if isinstance(role.get("ties"), list) else []
        kept = list(filter(None, map(followed, ties)))
        return role if kept == ties else role | {"ties": kept or None}

    return {index: retied(role) for index, role in new.items()}
