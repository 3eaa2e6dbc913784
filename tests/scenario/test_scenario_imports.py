import subprocess
import sys


def test_what_only_pictures_and_pasted_blocks_need_is_not_imported():
    names = ("scenario.files", "scenario.npcs", "keeper.handouts.pages")
    modules = ", ".join(f"sheetforge.{name}" for name in names)
    code = f"import sys, {modules}; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "sheetforge.scenario.cast" in imported
    assert {"PIL.Image", "sheetforge.games.notation"}.isdisjoint(imported)
