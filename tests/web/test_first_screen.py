from pdfs import texts
from playwright.sync_api import expect

from sheetforge import load_party


def test_a_page_shows_that_it_is_busy_until_it_is_drawn(keeper):
    page = keeper.page
    page.route("**/*.png?*", lambda _: None)
    page.goto(keeper.address, wait_until="commit")
    signs = page.locator("#specimen .page .watcher").filter(visible=True)
    expect(signs).to_have_count(2)
    page.unroute("**/*.png?*")
    expect(signs).to_have_count(0)


def test_two_clicks_give_a_printable_party(keeper, folder):
    keeper.open()
    keeper.check_access()
    keeper.press("Roll a party")
    printed = " ".join(texts(keeper.download("Download PDF")))
    (saved,) = folder.glob("*.yaml")
    people = load_party(saved).investigators
    assert len(people) == 5
    assert all(person.name in printed for person in people)
    keeper.page.go_back()
    expect(keeper.page.get_by_text(saved.name)).to_be_visible()
