import subprocess
import sys

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from sheetforge import File, Report, SheetforgeError, load_deck, load_handouts

ANY = st.characters(exclude_categories=["Cc", "Cs", "Cf"])
WESTERN = st.lists(st.sampled_from(["Zoë", "O’Dea", "café", "£5", "Müller", "–", "ñ"]), min_size=1)


def read(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "text"
    path.write_bytes(content)
    return File(path).text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@settings(max_examples=200)
@given(st.text(ANY, min_size=1))
@example("aAģ")
def test_unicode_is_never_misread(tmp_path_factory, encoding, name):
    text = f'{{"system":"coc-classic","investigators":[{{"id":"a","name":"{name}"}}]}}'
    assert read(tmp_path_factory, text.encode(encoding)) == text


def test_plain_text_needs_no_slow_imports():
    code = (
        "import sys, sheetforge.cards.markup, sheetforge as s;"
        "print(s.File('a.csv', b'Ann').text, {'ftfy', 'markdown_it'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "Ann set()\n"


@given(WESTERN.map(" ".join))
def test_nor_is_windows_text(tmp_path_factory, text):
    assert read(tmp_path_factory, f"name: {text}\r\n".encode("cp1252")) == f"name: {text}\r\n"


@pytest.mark.parametrize(
    "name", ["José", "café", "Niccolò", "naïve", "À vous", "ñ é", "Jääskeläinen"]
)
@pytest.mark.parametrize("form", ["{}", "name: {}\n", "Player,Name\r\n{},Smith\r\n"])
def test_one_accent_is_not_taken_for_another_script(form, name):
    assert File("a.csv", form.format(name).encode("cp1252")).text == form.format(name)


@pytest.mark.parametrize(
    ("encoding", "names", "told"),
    [
        ("cp1251", "Анна,Пётр Волков", "Windows-1251"),
        ("cp1253", "Μαρία,Γιώργος Παππάς", "Windows-1253"),
        ("shift_jis", "さくら,山田太郎", "Shift JIS"),
        ("gbk", "王伟,杨秀英", "GB 18030"),
        ("big5", "王偉,楊秀英與陳靜", "Big5"),
    ],
)
def test_other_scripts_read_rightly_unaided(encoding, names, told):
    report = Report()
    file = File("a.csv", f"Title,Text\r\n{names}\r\n".encode(encoding))
    (card,) = load_deck(file, report=report).cards
    assert f"{card.title},{card.text}" == names
    assert f"read as {told}, which gives {card.title!r}" in report.notes[0]


@pytest.mark.parametrize(
    ("encoding", "name", "shown"), [("cp1250", "Šťastný", "Š\x9dastný"), ("macroman", "Zoë", "Zo‘")]
)
@pytest.mark.parametrize(
    ("file", "form"), [("a.csv", "Name\n{}"), ("a.yaml", "investigators: [{}]")]
)
def test_an_assumed_encoding_is_told_and_can_be_named(
    cli, tmp_path, file, form, encoding, name, shown
):
    (tmp_path / file).write_bytes(form.format(name).encode(encoding))
    told = cli("render", file, "--strict", status=None).err
    assert f"read as Windows-1252, which gives {shown!r}" in told
    assert "--encoding" in told
    named = cli("render", file, "--encoding", encoding, "--strict")
    assert name in named.out
    assert "Windows-1252" not in named.err


def test_an_edit_keeps_the_named_encoding(cli, tmp_path):
    (tmp_path / "a.yaml").write_bytes("system: dark\ninvestigators:\n- Мария\n".encode("cp1251"))
    assert "--encoding cp1251" in cli("add", "a.yaml", "--name", "Пётр", "--encoding", "cp1251").out
    saved = (tmp_path / "a.yaml").read_text("cp1251")
    assert ("Мария" in saved, "Пётр" in saved) == (True, True)


def test_the_note_is_no_warning():
    report = Report()
    load_deck(File("a.csv", "Title\nCafé".encode("cp1252")), report=report)
    assert (report.warnings, len(report.notes)) == ([], 1)


@pytest.mark.parametrize(
    ("encoding", "message"),
    [("utf-8", "is not text in utf-8"), ("klingon", "not an encoding"), ("zip", "not an encoding")],
)
def test_a_wrong_encoding_is_an_error(encoding, message):
    with pytest.raises(SheetforgeError, match=message):
        load_deck(File("a.csv", b"Title\nCaf\xe9", encoding=encoding))


def test_a_map_has_the_limit_of_a_list():
    def handouts(count):
        details = ", ".join(f"k{number}: v" for number in range(count))
        return File(
            "h.yaml", f"handouts: [{{kind: report, text: A, details: {{{details}}}}}]".encode()
        )

    assert len(load_handouts(handouts(1000)).handouts[0].details) == 1000
    with pytest.raises(SheetforgeError, match="details: is over the limit of 1,000 entries"):
        load_handouts(handouts(1001))
