import pytest
import yaml
from pdfs import texts

from sheetforge import (
    File,
    Investigator,
    Job,
    Party,
    Report,
    SheetforgeError,
    check,
    load_handouts,
    load_scenario,
    render_handouts,
    roll_party,
)
from sheetforge.keeper.handouts import lettering
from sheetforge.keeper.handouts.names import with_names

ROLES = [{"id": "doc", "occupation": "Doctor"}, {"id": "heir", "name": "Dr. Ann van Dyke Jr."}]


def scenario(text, **keys):
    listed = [{"kind": "report", "text": text, **keys}]
    written = {"scenario": "S", "system": "coc7", "roles": ROLES, "handouts": listed}
    return File("s.yaml", yaml.safe_dump(written).encode())


def printed(text, party=None, report=None, table=None):
    named = with_names(load_handouts(scenario(text)), party, report or Report(), table)
    return lettering.line(named.handouts[0].text).striptags()


def party_of(*people):
    return Party(investigators=[Investigator(**person) for person in people])


def test_each_table_reads_its_own_doctors_name():
    file = scenario("Boat 13 holds {doc}.", subject="{Doctor}", details={"Seen by": "{DOC}"})
    handouts, names = load_handouts(file), set()
    for seed in "ab":
        party = roll_party(2, scenario=load_scenario(file), seed=seed)
        (name,) = (each.name for each in party.investigators if each.scenario_role == "doc")
        page = " ".join(texts(render_handouts(handouts, party=party))[0].split())
        # The subject is in the label outside the cut too.
        assert (page.count(name), "{" in page) == (4, False)
        names.add(name)
    assert len(names) == 2


def test_with_no_party_a_role_is_its_own_name_or_a_line_to_write_on():
    job = Job(report=Report())
    page = texts(render_handouts(load_handouts(scenario("{doc}, {heir}")), job=job))[0]
    assert "______________, Dr. Ann van Dyke Jr." in page
    assert job.report.warnings == []
    assert job.report.notes == [
        "With no party, there is no name for {doc} in handout 1. A line is left to write on."
    ]


def test_first_and_last_names():
    assert printed("{heir.first}, {heir.last}") == "Ann, van Dyke"
    party = party_of({"id": "x", "name": "Mary Jo Pike", "scenario_role": "doc"})
    assert printed("Dr. {doc.last}, or {doc.first}", party) == "Dr. Pike, or Mary"


def test_a_name_is_never_markup():
    name = "*Al* <u>x</u> ~~y~~ | {heir} \\"
    assert printed("{doc}!", party_of({"id": "doc", "name": name})) == f"{name}!"


def test_a_near_miss_is_a_warning_and_other_braces_a_note():
    report = Report()
    assert (
        printed(r"{docc} {illegible} \{doc} {-}", report=report) == "{docc} {illegible} {doc} {-}"
    )
    (warning,), (note,) = report.warnings, report.notes
    assert "{docc} is no role's id, and prints as typed. Did you mean 'doc'?" in warning.message
    assert "{illegible}" in note


@pytest.mark.parametrize("kind", ["scenario", "handouts"])
def test_check_warns_of_a_slip_in_any_way_to_name_a_role(kind):
    text = "{docc} {Doktor} {Dr. Ann van Dike Jr.} {doc.surname} {illegible} {the rest is torn}"
    job = Job(report=Report())
    check(scenario(text), kind=kind, job=job)
    assert [each.message.partition(" Did you mean ")[2] for each in job.report.warnings] == [
        "'doc'?",
        "'Doctor'?",
        "'Dr. Ann van Dyke Jr.'?",
        "'doc.first' or 'doc.last'?",
    ]


def test_a_party_at_several_tables_needs_one_named():
    party = party_of(
        {"id": "a", "name": "Ada", "scenario_role": "doc", "table": "Red"},
        {"id": "b", "name": "Bo", "scenario_role": "doc", "table": "Blue"},
    )
    assert printed("{doc}", party, table="blue") == "Bo"
    with pytest.raises(SheetforgeError, match="Name one of: Red, Blue"):
        printed("{doc}", party)
    with pytest.raises(SheetforgeError, match="'Green' is not a table"):
        printed("{doc}", party, table="Green")
