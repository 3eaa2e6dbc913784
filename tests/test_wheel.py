import os
import subprocess
import sys
from pathlib import Path

import pdfs

ROOT = Path(__file__).parent.parent


def test_the_installed_wheel_does_the_main_job_from_any_folder(tmp_path):
    def pip(command, *arguments):
        offline = "--quiet", "--no-deps", "--no-index", "--disable-pip-version-check"
        subprocess.run([sys.executable, "-m", "pip", command, *offline, *arguments], check=True)

    def run(*command):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    pip("wheel", "--no-build-isolation", "--wheel-dir", tmp_path, ROOT)
    pip("install", "--target", tmp_path / "site", *tmp_path.glob("*.whl"))
    where = "from sheetforge.core.resources import bundled; print(bundled('templates').as_uri())"
    assert run(sys.executable, "-c", where).startswith(tmp_path.as_uri())

    run(tmp_path / "site/bin/sheetforge", "party", "--count", "5", "--pdf", "out.pdf")
    assert len(pdfs.texts(tmp_path / "out.pdf")) == 11
    shipped, source = (
        {path.relative_to(web) for path in web.rglob("*.*") if "py" not in path.suffix}
        for web in (tmp_path / "site/sheetforge/web", ROOT / "sheetforge/web")
    )
    assert Path("static/js/main.js") in shipped
    assert shipped == source
    assert "insanity" in run(tmp_path / "site/bin/sheetforge", "list", "decks")
    run(tmp_path / "site/bin/sheetforge", "new", "scenario", "mine.yaml", "--from", "seance")
    assert "The Seventh Sitter" in (tmp_path / "mine.yaml").read_text("utf-8")
