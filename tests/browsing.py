"""Drives the web page in Chromium, as a Keeper would."""

import shutil
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
_PATIENCE_MS = 60_000
_SETTLED = """() => {
  const seen = (each) => {
    const box = each.getBoundingClientRect();
    return box.width && box.bottom > 0 && box.top < innerHeight && box.left < innerWidth;
  };
  const all = (selector) => [...document.querySelectorAll(selector)].filter(seen);
  const isDrawn = (image) => image.complete && image.src.includes(image.dataset.src);
  return document.readyState === "complete" && !("busy" in document.documentElement.dataset)
    && !all("[data-preview][aria-busy=true]").length && all("img[data-src]").every(isDrawn);
}"""

expect.set_options(timeout=_PATIENCE_MS)


def open_chromium(playwright):
    path = shutil.which("chromium")
    assert path, "These tests need chromium on the PATH. scripts/test installs it."
    return playwright.chromium.launch(executable_path=path, args=_QUIET)


class Keeper:
    """`page` is Playwright's, for whatever is not here."""

    def __init__(self, page, address):
        self.page, self.address, self.errors = page, address, []
        page.set_default_timeout(_PATIENCE_MS)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda said: "Policy" in said.text and self.errors.append(said.text))
        page.on("dialog", lambda dialog: dialog.accept())
        page.on("response", lambda got: got.status >= 500 and self.errors.append(got.url))

    def open(self, path=""):
        self.page.goto(self.address + path)
        self.settle()

    def settle(self):
        """Wait until all is saved, and the pages in view are drawn."""
        for _ in range(_PATIENCE_MS // 20):
            try:
                if self.page.evaluate(_SETTLED):
                    return
            except Exception as error:
                if "context was destroyed" not in str(error):
                    raise
            self.page.wait_for_timeout(20)
        raise AssertionError("The page is still busy.")

    def control(self, name):
        """The first button, link or menu in sight that has this name."""
        page = self.page
        found = page.locator("summary").filter(has=page.get_by_text(name, exact=True))
        found = found.or_(page.locator("summary").get_by_text(name, exact=True))
        for role in ("button", "link", "switch"):
            found = found.or_(page.get_by_role(role, name=name, exact=True))
        return found.filter(visible=True).first

    def press(self, name):
        self.control(name).click()
        self.settle()

    def field(self, label):
        return self.page.get_by_label(label, exact=True).filter(visible=True).first

    def fill(self, label, text):
        """Type in a field, and leave it."""
        self.field(label).fill(text)
        self.field(label).blur()
        self.settle()

    def download(self, name):
        """Press a button, and give the file that it saves."""
        with self.page.expect_download() as saving:
            self.control(name).click()
        path = Path(saving.value.path())
        return path.rename(path.with_name(f"{path.name}-{saving.value.suggested_filename}"))

    def check_access(self):
        """At both widths, axe finds nothing serious and nothing runs off the side."""
        for width in (390, 1440):
            self.page.set_viewport_size({"width": width, "height": 900})
            self.settle()
            found = Axe().run(self.page).response["violations"]
            serious = [each for each in found if each["impact"] in ("serious", "critical")]
            assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == []
            assert self.page.evaluate("document.documentElement.scrollWidth") <= width
