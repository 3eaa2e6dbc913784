"""What the page hides, what it remembers, and what it lists."""

import json
import re
from html import unescape
from io import BytesIO
from zipfile import ZipFile

import pytest
from pdfs import reader, texts
from PIL import Image
from web_replies import ended, fetched, previewed

from sheetforge import Document, load_deck, render_party, roll_party, save_party

FILES = {
    "s.yaml": """
scenario: Fog
keeper_notes: HUSH
roles: [{id: HUSH, occupation: Doctor, secret: HUSH, keeper_notes: HUSH}]
npcs: [{name: HUSH, knows: HUSH, wants: HUSH}]
creatures: [{name: HUSH, look: HUSH}]
handouts: [{kind: diary, title: HUSH, text: HUSH}]
stories: {secrets: [HUSH], threads: [{backstory: You ran., secret: HUSH}]}
""",
    "p.yaml": "keeper_notes: HUSH\ninvestigators: [{name: Ada, secret: HUSH, keeper_notes: HUSH}]",
    "bad.yaml": "investigators: [{name: Ada, traitor: HUSH, secret: [HUSH]}]\nHUSH: 1",
    "d.yaml": "cards: [{title: HUSH, text: HUSH}]",
    "h.yaml": "- {kind: diary, heading: HUSH, text: HUSH}",
    "m.csv": "Player,Real motive,Secret\nAnn,HUSH,HUSH\n",
    "c.csv": "Title,Text\nHUSH,HUSH\n",
}
SCREENS = [
    *(f"/scenario?file=s.yaml&part={part}" for part in ("premise", "roles", "npcs", "stories")),
    *("/scenario?file=s.yaml&part=creatures", "/scenario?file=s.yaml&part=handouts"),
    *("/party?file=p.yaml", "/party?file=p.yaml&table", "/party?file=bad.yaml"),
    *("/cards?file=d.yaml", "/cards/sheets?file=d.yaml", "/scenario?file=h.yaml"),
    *("/match?file=m.csv&kind=party", "/match?file=c.csv&kind=deck", "/file/text?file=s.yaml"),
]


def all_shown(client, screen):
    """A screen's HTML, and the text of each of its previews."""
    shown = [client.get(screen).text]
    for address in map(unescape, re.findall(r'data-preview="([^"]+)"', shown[0])):
        html = client.get(address).text
        shown += [html, previewed(client, address) if "/page/" in html else ""]
    return " ".join(shown).upper()


@pytest.mark.parametrize("screen", SCREENS)
def test_only_what_is_known_to_be_public_is_shown(client, folder, screen):
    for name, text in FILES.items():
        (folder / name).write_text(text)
    assert "HUSH" in all_shown(client, screen)
    client.post("/preferences", data={"hide_secrets": "yes"})
    assert "HUSH" not in all_shown(client, screen)


def test_a_partys_pages_are_remembered_shown_and_used_by_each_download(client, folder):
    save_party(party := roll_party(2, seed="a"), folder / "p.yaml")
    client.post("/choices", data={"form": "packet", "parts": "sheets", "fillable": "yes"})
    screen = client.get("/party?file=p.yaml").text
    assert re.findall(r'name="parts" value="(\w+)" checked', screen) == ["sheets"]
    assert "It downloads with fronts, fillable on screen." in screen
    for form in ({}, {"who": party.investigators[0].id}):
        assert reader(
            ended(client, client.change("/party/packet", "p.yaml", **form)).outcome
        ).get_fields()


def test_a_decks_players_are_remembered_and_the_grid_counts_what_prints(client, folder):
    (folder / "d.yaml").write_text("cards: [{title: Fog, copies: 12, per_player: 3}]")
    assert ">27</span>" in client.get("/cards?file=d.yaml").text
    (form,) = re.findall(
        r'name="form" value="([^"]+)"', client.get("/cards/sheets?file=d.yaml").text
    )
    client.post("/choices", data={"form": form, "players": "4"})
    screen = client.get("/cards?file=d.yaml").text
    assert ("It downloads with 4 players" in screen, ">24</span>" in screen) == (True, True)
    printed = texts(ended(client, client.change("/cards/download", "d.yaml")).outcome)
    assert " ".join(printed).count("Fog") == 24


def picture():
    Image.new("RGB", (300, 400), "red").save(packed := BytesIO(), "PNG")
    return packed.getvalue()


def test_pasted_cards_get_their_pictures_on_the_matching_screen(client, folder):
    sent = {"kind": "deck", "pasted": "Title\tPicture\nLamp\tart/Oil Lamp.png"}
    address = client.post("/match/bring", data=sent).json["go"]
    assert "1 picture to add" in client.get(address).text
    uploads = [(BytesIO(picture()), name) for name in ("oil lamp.PNG", "other.png")]
    said = client.post(address.replace("?", "/pictures?"), data={"upload": uploads}).json["says"]
    assert said == "Added 1 picture. No cell names the other 1."
    client.post(address.replace("?", "/use?"))
    assert load_deck(folder / "cards.yaml").cards[0].image == "art/Oil Lamp.png"


def test_a_party_opens_without_its_photograph_and_has_it_again_when_it_is_back(client, folder):
    (folder / "p.yaml").write_text("investigators: [{name: Ada, portrait: ada.png}]")
    (photo := folder / "ada.png").write_bytes(picture())
    assert "photograph.jpg" in client.get("/party?file=p.yaml").text
    photo.unlink()
    assert re.search(r'class="doubt">[^<]*ada.png', client.get("/party?file=p.yaml").text)
    change = {"place": json.dumps(["investigators", 0, "player"]), "value": '"Sam"'}
    assert client.change("/party/edit", "p.yaml", **change).status_code == 200
    assert "portrait: ada.png, player: Sam" in (folder / "p.yaml").read_text()
    photo.write_bytes(picture())
    assert "photograph.jpg" in client.get("/party?file=p.yaml").text


@pytest.mark.parametrize("download", ["packet", "players", "spreadsheet", "foundry"])
def test_every_download_warns_of_a_lost_photograph(client, folder, download):
    (folder / "p.yaml").write_text("system: coc7\ninvestigators: [{name: Ada, portrait: ada.png}]")
    task = ended(client, client.change(f"/party/{download}", "p.yaml"))
    assert task.state == "done"
    assert any("ada.png" in each.message for each in task.warnings)


def test_each_thing_is_listed_once_under_its_kind(client, folder):
    def bring(kind, rows, **more):
        address = client.post("/match/bring", data={"kind": kind, "pasted": rows, **more})
        return client.post(address.json["go"].replace("?", "/use?"), data=more)

    (folder / "e.yaml").write_text("tables: [{name: One}]")
    for player in ("Ann", "Bo"):
        bring("signups", f"Player\tTable\n{player}\tOne", into="e.yaml")
    bring("deck", "Name\tNotes\nLamp\tDim")
    form = render_party(roll_party(1, seed="a"), fillable=True).content
    client.post("/file/upload", data={"upload": (BytesIO(form), "Filled.pdf")})
    (folder / "printed.pdf").write_bytes(render_party(roll_party(1, seed="a")).content)
    listed = {
        each.name: each.kind
        for each in client.application.extensions["desk"].contents.entries("party", "deck", "event")
    }
    assert listed == {"e.yaml": "event", "cards.yaml": "deck", "filled.pdf": "party"}


def test_the_row_of_headers_is_chosen_with_a_click(client):
    sent = {
        "kind": "deck",
        "pasted": "Card\tGenre\tEffet\nLampe\tObjet\tLuit\nSpell\tAction\tDamage",
    }
    address = client.post("/match/bring", data=sent).json["go"]
    assert "Choose one as the row of headers" in client.get(address).text
    chosen = client.post(address.replace("?", "/choose?"), data={"kind": "deck", "header_row": "1"})
    assert "2 rows" in client.get(chosen.json["go"]).text


def test_two_columns_with_one_header_may_both_be_text(client, folder):
    sent = {"kind": "deck", "pasted": "Title\tEffect\tEffect\nLamp\tDim\tWarm"}
    address = client.post("/match/bring", data=sent).json["go"]
    both = {"kind": "deck", "key-2": "text", "key-3": "text"}
    address = client.post(address.replace("?", "/choose?"), data=both).json["go"]
    client.post(address.replace("?", "/use?"))
    assert load_deck(folder / "cards.yaml").cards[0].text == "Dim\n\nWarm"


def test_foes_keep_their_own_size_and_always_have_fronts(client):
    def printed(**more):
        reply = client.post("/printing/foes/pages?seed=a", data={"names": "deep-one", **more})
        return texts(Document(fetched(client, reply), 0))[0]

    client.post("/preferences", data={"layout": "backs"})
    assert "deep one" in printed().lower()
    assert printed(hd="9") == printed()


def test_a_zip_for_tabletop_simulator_says_how_to_load_it(client):
    reply = client.post("/cards/export?kind=tokens&name=fate", data={"export": "tts"})
    assert b"Objects, Components" in ZipFile(BytesIO(fetched(client, reply))).read(
        "how-to-load.txt"
    )


def test_a_name_cannot_be_emptied_and_a_reroll_says_what_it_rolled(client, folder):
    save_party(party := roll_party(1, seed="a"), folder / "p.yaml")
    change = {"place": json.dumps(["investigators", 0, "name"]), "value": '""'}
    assert client.change("/party/edit", "p.yaml", **change).status_code == 422
    assert ">Their face<" in client.get("/party?file=p.yaml").text
    reply = client.change("/party/reroll", "p.yaml", who=party.investigators[0].id, part="secret")
    assert reply.json["says"].startswith("Rerolled the secret of")


@pytest.mark.parametrize(
    "screen", ["/party?file=p.yaml&table", "/event?file=e.yaml&table=1", "/scenario?file=s.yaml"]
)
def test_the_seed_is_hidden_with_the_secrets(client, folder, screen):
    save_party(roll_party(2, system="dark", seed="hush"), folder / "p.yaml")
    (folder / "e.yaml").write_text("seed: hush\ntables: [{name: One, system: dark, players: 2}]")
    (folder / "s.yaml").write_text("scenario: Fog\nsystem: dark\nplayers: 2")
    seed = r"HUSH|\b[0-9A-F]{6}/ ?[0-9A-F]{2}"
    assert re.search(seed, all_shown(client, screen))
    client.post("/preferences", data={"hide_secrets": "yes"})
    assert not re.search(seed, all_shown(client, screen))


def test_the_copy_of_a_deck_keeps_its_players(client):
    sheets = client.get("/cards/sheets?kind=cards&name=insanity").text
    (form,) = re.findall(r'name="form" value="([^"]+)"', sheets)
    client.post("/choices", data={"form": form, "players": "4"})
    first = client.post("/cards/new", data={"kind": "cards", "like": "insanity"}).json["go"]
    second = client.post("/file/copy?file=my-insanity.yaml").json["go"]
    for address in (first, second):
        assert "counts the copies for 4 players" in client.get(address).text


def test_a_line_says_what_a_party_downloads_with_only_if_that_is_unusual(client, folder):
    save_party(roll_party(1, seed="a"), folder / "p.yaml")
    client.post("/choices", data={"form": "packet", "parts": ["sheets", "backs", "roster"]})
    assert "It downloads with" not in client.get("/party?file=p.yaml").text
    client.post("/choices", data={"form": "packet", "parts": ["sheets", "backs", "tents"]})
    assert "with fronts, backs and name tents." in client.get("/party?file=p.yaml").text


@pytest.mark.parametrize("name", ["gone.png", "old lamp.png", "has.png", "art/gone.png"])
def test_a_missing_picture_is_named_as_it_was_typed(client, folder, name):
    (folder / "p.yaml").write_text(f"investigators: [{{name: Ada, portrait: {name}}}]")
    assert f'"doubt">{name}: there is no such image' in client.get("/party?file=p.yaml").text
