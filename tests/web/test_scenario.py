"""The scenario's screens."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest
from pdfs import texts
from PIL import Image
from web_replies import fetched, previewed

from sheetforge import (
    Document,
    Report,
    load_handouts,
    load_party,
    load_scenario,
    roll_party,
    save_party,
)

FERRY = """\
# For Friday
scenario: The Last Ferry
system: coc7
occupations: [{name: Harbor Pilot, like: Sailor}]
roles:
  - Journalist  # the first to go
  - {id: pilot, occupation: Harbor Pilot, STR: 60, secret: Overslept., ties: {3: Owes you.}}
  - {occupation: [Doctor, Nurse], ties: [{to: pilot, text: Snores.}, {to: 1, text: Pries.}]}
npcs:
  - {name: Eben Thaxter, notes: Is drowned.}
"""


@pytest.fixture
def path(folder):
    (folder / "s.yaml").write_text(FERRY)
    return folder / "s.yaml"


def edit(client, place, value, file="s.yaml", **more):
    change = {"place": json.dumps(place), "value": json.dumps(value)}
    return client.change("/scenario/edit", file, **change, **more)


def roles(path):
    return load_scenario(path, report=Report()).roles


def test_a_person_is_changed_by_our_keys_whichever_were_typed(client, path):
    assert 'value="Doctor or Nurse"' in client.get("/scenario?file=s.yaml&part=roles&n=3").text
    edit(client, ["roles", 0, "secret"], "Forged it.")
    edit(client, ["roles", 1, "characteristics", "STR"], "70")
    edit(client, ["npcs", 0, "keeper_notes"], "Is dry.")
    scenario = load_scenario(path, report=Report())
    assert scenario.roles[0] == {"occupation": "Journalist", "secret": "Forged it."}
    assert int(scenario.roles[1]["characteristics"]["STR"]) == 70
    assert scenario.npcs == [{"name": "Eben Thaxter", "keeper_notes": "Is dry."}]
    assert "# For Friday" in path.read_text()


def test_ties_follow_a_role_that_is_renamed_moved_or_removed(client, path):
    def tied():
        return [[str(tie["to"]) for tie in role.get("ties", ())] for role in roles(path)]

    edit(client, ["roles", 1, "id"], "skipper")
    assert tied() == [[], ["3"], ["skipper", "1"]]
    client.change("/scenario/move?part=roles&n=3", "s.yaml", to=0)
    assert tied() == [["skipper", "2"], [], ["1"]]
    edit(client, ["roles", 1], None)
    assert tied() == [["skipper"], ["1"]]


def test_a_bad_value_is_refused_and_says_where(client, path):
    assert edit(client, ["roles", 1, "age"], "old").status_code == 422
    problems = edit(client, ["system"], "dark").json["problems"]
    assert problems[0]["beside"].startswith("Roles 2")
    reply = client.change("/scenario/add?part=npcs", "s.yaml", name="", role="Cook")
    assert [each["field"] for each in reply.json["problems"]] == ["name"]
    assert path.read_text() == FERRY


@pytest.mark.parametrize(("part", "secret"), [("roles&n=2", "Overslept"), ("npcs", "Is drowned")])
def test_secrets_can_be_hidden(client, path, part, secret):
    def seen():
        query = f"?file=s.yaml&part={part}"
        shown = client.get(f"/scenario{query}").text, previewed(client, f"/scenario/pages{query}")
        return [secret in each for each in shown]

    assert seen() == [True, True]
    client.post("/preferences", data={"hide_secrets": "yes"})
    assert seen() == [False, False]


def test_the_kit_can_have_a_saved_party_and_writes_nothing(client, path, folder):
    party = roll_party(scenario=load_scenario(path), seed="a", report=Report())
    save_party(party, folder / "p.yaml")
    kit = ZipFile(
        BytesIO(fetched(client, client.change("/scenario/kit", "s.yaml", party="p.yaml")))
    )
    assert {"print-order.pdf", "the-last-ferry/npcs.pdf"} <= set(kit.namelist())
    assert party.investigators[0].name in " ".join(texts(Document(kit.read("all-paper.pdf"), 0)))
    assert sorted(each.name for each in folder.iterdir()) == ["p.yaml", "s.yaml"]


def test_own_stories_and_occupations_show_in_their_pages(client, path):
    edit(client, ["stories", "secrets"], ["You sank it."])
    assert "You sank it." in previewed(client, "/scenario/pages?file=s.yaml&part=stories")
    assert "Harbor Pilot" in previewed(client, "/scenario/pages?file=s.yaml&part=occupations")


def test_a_photograph_is_kept_only_if_its_handout_is(client, path, folder):
    Image.new("RGB", (300, 400), "red").save(photo := BytesIO(), "PNG")

    def add(kind):
        upload = (BytesIO(photo.getvalue()), "Pier.png")
        return client.change("/scenario/add?part=handouts", "s.yaml", kind=kind, upload=upload)

    assert (add("fresco").status_code, list(folder.glob("*.png"))) == (422, [])
    assert add("photo").status_code == 200
    assert "image: pier.png" in path.read_text()
    assert (folder / "pier.png").read_bytes() == photo.getvalue()


def test_a_bare_list_of_handouts_can_be_changed(client, folder):
    (folder / "h.yaml").write_text("- {kind: telegram, text: COME STOP}\n")
    client.change("/scenario/add?part=handouts", "h.yaml", kind="diary", text="Rain.")
    edit(client, [1, "text"], "Fog.", "h.yaml")
    assert [each.text for each in load_handouts(folder / "h.yaml").handouts] == [
        "COME STOP",
        "Fog.",
    ]
    assert ">Fog.</textarea>" in client.get("/scenario?file=h.yaml&n=2").text


def test_a_scenario_is_written_from_nothing(keeper, folder):
    keeper.open("scenario/all")
    keeper.fill("Title", "The <Last> Ferry")
    keeper.press("Start writing")
    keeper.fill("Premise", "Nobody is aboard.")
    keeper.press("Roles")
    keeper.check_access()
    keeper.fill("Their occupation", "Doctor")
    keeper.press("Add")
    keeper.fill("Secret", "You overslept.")
    keeper.check_access()
    keeper.press("Handouts")
    keeper.press("Telegram")
    keeper.fill("Text", "DO NOT MEET THE BOAT")
    kit = ZipFile(keeper.download("Download the kit"))
    printed = " ".join(" ".join(texts(Document(kit.read("all-paper.pdf"), 0))).split())
    assert all(each in printed for each in ("Nobody is aboard.", "You overslept.", "THE BOAT"))
    keeper.press("Roll its party")
    keeper.press("Roll them")
    (party,) = (each for each in folder.glob("*.yaml") if "investigators:" in each.read_text())
    assert load_party(party).investigators[0].secret == "You overslept."
