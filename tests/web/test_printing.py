from pdfs import reader, texts
from playwright.sync_api import expect
from web_replies import ended


def test_paper_and_offset_are_remembered_and_printed(keeper):
    keeper.open("printing")
    keeper.field("Paper").select_option("A4")
    keeper.settle()
    keeper.press("Calibration")
    keeper.fill("X", "45")
    keeper.press("Keep the offset")
    expect(keeper.field("X")).to_have_attribute("aria-invalid", "true")
    keeper.fill("X", "1,5")
    keeper.fill("Y", "−2")
    keeper.press("Keep the offset")
    keeper.open("printing/calibration")
    expect(keeper.field("X")).to_have_value("1.5")
    keeper.check_access()
    pdf = keeper.download("Download PDF")
    assert "1.5,-2" in texts(pdf)[1]
    assert round(reader(pdf).pages[0].mediabox.width) == 595
    keeper.press("Foes")
    keeper.check_access()


def test_on_a_phone_the_settings_come_before_their_pages(keeper):
    keeper.page.set_viewport_size({"width": 390, "height": 800})
    keeper.open("printing")
    assert (
        keeper.field("Paper").bounding_box()["y"]
        < keeper.page.locator(".proof").bounding_box()["y"]
    )


def test_a_theme_in_the_config_is_one_more_choice(client, tmp_path, monkeypatch):
    monkeypatch.setenv("SHEETFORGE_CONFIG", str(config := tmp_path / "config.yaml"))
    assert "As in your config" not in client.get("/printing").text
    config.write_text("theme: ink-saver")
    assert "selected>As in your config" in client.get("/printing").text


def test_foes_of_one_seed_are_the_same_each_time(client):
    asked = {"names": "deep-one", "own": "Cultist", "hd": "2", "count": "2"}
    first, again, other = (
        texts(ended(client, client.post(f"/printing/foes/pages?seed={seed}", data=asked)).outcome)
        for seed in "aab"
    )
    assert first == again != other
    assert first[0].count("Cultist") == 2


def test_blank_sheets_and_rules_follow_their_forms(client):
    asked = {"count": "3", "character_class": "Scholar", "fillable": "yes"}
    client.post("/preferences", data={"sides": "one"})
    blanks = reader(ended(client, client.post("/printing/blank/pages", data=asked)).outcome)
    assert len(blanks.pages) == 3
    assert "Scholar" in [field.get("/V") for field in blanks.get_fields().values()]
    rules = ended(client, client.post("/printing/rules/pages", data={"name": "savage"})).outcome
    assert "Savage Worlds".upper() in texts(rules)[0].upper()
