import shutil
from dataclasses import replace

import pytest

from agriqa import Agriqa, InputError, OperationError
from kg_builder.ledger.changes import Counts

TABLE = "name,kind,soil pH,pests\nleek,crop,6-7,leek moth; thrips\n"


@pytest.fixture
def table(tmp_path):
    path = tmp_path / "private" / "crops.csv"
    path.parent.mkdir()
    path.write_text(TABLE)
    return path


def test_importing_again_replaces_the_file(app, table):
    assert app.import_files([table])[0].facts == Counts(added=3)
    table.write_text("name,kind,soil pH,pests\nleek,crop,6-7.5,thrips\n")
    assert app.import_files([table])[0].facts == Counts(changed=1, removed=1)
    assert app.stats() == {"entities": 2, "facts": 1, "relations": 1, "pages": 1}


def test_the_same_file_by_any_path_or_a_copy_changes_nothing(app, table, tmp_path):
    app.import_files([table])
    before = app._wiring.knowledge.ledger.state()
    (tmp_path / "link.csv").symlink_to(table)
    (tmp_path / "copy.csv").write_text(TABLE)
    reports = app.import_files([table.parent / ".." / "private" / table.name, *tmp_path.glob("*.csv"), table.parent])
    assert [(report.source, report.extracted) for report in reports] == [("crops.csv", 0)] * 2
    assert app._wiring.knowledge.ledger.state() == before


def test_another_file_of_the_same_name_replaces_the_first_only_when_told_to(app, table, tmp_path):
    other = tmp_path / "crops.csv"
    other.write_text("name,soil pH\nokra,6-7\n")
    assert [report.source for report in app.import_files([table, other])] == ["crops.csv", "crops (2).csv"]
    app.forget(str(other))
    assert app.import_files([other], name="crops.csv")[0].facts == Counts(added=1, removed=3)


def test_one_bad_file_imports_none(app, table):
    (table.parent / "wrong.csv").write_text("name,kind\nokra,crop\nleek,mineral\n")
    with pytest.raises(InputError, match=r"wrong\.csv, line 3"):
        app.import_files([table.parent])
    assert app.sources() == []


def test_a_citation_names_the_file_but_not_its_folder(app, table):
    app.import_files([table])
    cited = str(app._wiring.published.reader().query("MATCH (s:Source) RETURN s.title, s.url, s.collection"))
    assert "crops.csv" in cited and "private" not in cited


def test_marks_reach_the_graph_and_outlive_a_new_import(app, table):
    app.import_files([table], region="Kerala", reliability=0.9)
    app.mark_source("crops.csv", local=True)
    table.write_text(TABLE.replace("6-7", "6-8"))
    app.import_files([table])
    query = "MATCH (f:Fact)-[:STATED_IN]->(s:Source) RETURN DISTINCT f.reliability, s.region, s.local"
    assert list(map(tuple, app._wiring.published.reader().query(query))) == [(0.9, "Kerala", True)]


def test_forgetting_removes_all_that_a_source_said(app, table):
    app.import_files([table])
    assert app.forget("crops.csv").facts == Counts(removed=3)
    assert not any(app.stats().values())
    with pytest.raises(InputError, match="no source named"):
        app.forget("crops.csv")


def test_another_folders_graph_is_changed_only_by_taking_it_over(neo4j_settings, table, tmp_path):
    with Agriqa(neo4j_settings) as owner:
        owner.import_files([table])
    with Agriqa(replace(neo4j_settings, home=tmp_path / "second")) as second:
        with pytest.raises(OperationError, match="--take-over"):
            second.import_files([table])
        assert second.sources() == []
        second.rebuild(take_over=True)
        assert second.stats()["entities"] == 0


NOTES = "Field day\n\nSpacing\n\nSpace the plants 30 cm apart.\n"


def spaced(app):
    return [name for (name,) in app.cypher("MATCH (e:Entity)-[:HAS_FACT]->(:Fact {low: 30.0}) RETURN e.name").rows]


def test_a_given_subject_outlives_a_new_import_and_a_rebuild_until_it_is_changed(app, tmp_path):
    (notes := tmp_path / "notes.txt").write_text(NOTES)
    assert "Subjects: leek." in app.import_files([notes], subject="Leeks")[0].notes
    notes.write_text(f"{NOTES}Water them in.\n")
    app.import_files([notes])
    app.rebuild()
    assert spaced(app) == ["leek"]
    app.import_files([notes], subject="okra")
    assert spaced(app) == ["okra"]
    assert app.preview_files([notes], subject="kale")[0].reading.entries[0].subject.name == "kale"


@pytest.mark.parametrize(("subject", "message"), [("leek", "is for documents"), ("x" * 81, "not a subject's name")])
def test_a_subject_that_cannot_apply_is_refused(app, table, subject, message):
    (sheet := table.with_suffix(".yaml")).write_text("name: leek\nkind: crop\n")
    with pytest.raises(InputError, match=message):
        app.import_files([sheet], subject=subject)


def test_a_folders_unreadable_documents_are_named_and_skipped(app, table):
    for name in ("broken.pdf", "copy.pdf", "old.doc"):
        (table.parent / name).write_bytes(b"not a document")
    reports = {report.source: report for report in app.import_files([table.parent])}
    assert {name: report.status for name, report in reports.items()} == dict.fromkeys(
        ("broken.pdf", "copy.pdf", "old.doc"), "failed"
    ) | {"crops.csv": "done"}
    assert "broken.pdf is damaged" in reports["broken.pdf"].problem
    assert [each.source.name for each in app.sources()] == ["crops.csv"]
    with pytest.raises(InputError, match="is damaged"):
        app.import_files([table, table.parent / "broken.pdf"])
    table.unlink()
    with pytest.raises(InputError):
        app.import_files([table.parent])


@pytest.mark.parametrize("empty", ["name,price\nleek,4\n", "Ward,Officer\nNorth,Moyo\n", "name,kind\nleek,crop\n"])
def test_a_file_that_gives_nothing_does_not_replace_one_that_did(app, table, empty):
    app.import_files([table])
    before = app._wiring.knowledge.ledger.state()
    table.write_text(empty)
    assert "would be refused" in app.preview_files([table])[0].notes[-1]
    with pytest.raises(InputError, match="gives no facts"):
        app.import_files([table])
    assert app._wiring.knowledge.ledger.state() == before


def test_the_preview_and_the_report_say_what_is_changed_or_contradicted(app, table, tmp_path):
    other = tmp_path / "trial.csv"
    other.write_text("name,soil pH,height (m)\nleek,6.5,1\nokra,6,2\n")
    app.import_files([table, other])
    other.write_text("name,soil pH,height (m)\nleek,8,1\nkale,6,2\n")
    said = (
        "It no longer says anything of: okra.",
        "leek, best soil pH: 8 replaces 6.5, and contradicts 6-7 in crops.csv.",
    )
    assert app.preview_files([other])[0].notes == said
    assert app.import_files([other])[0].notes == said


def test_a_variety_or_a_figure_for_one_zone_contradicts_nothing(app, table, tmp_path):
    app.import_files([table])
    (other := tmp_path / "trial.csv").write_text("crop,variety,site,soil pH\nleek,Tarn,,8\nleek,,Fens,8\n")
    assert app.import_files([other])[0].notes == ("It adds to what is known of: leek.",)


@pytest.mark.parametrize("restored", [False, True])
def test_two_copies_of_a_data_folder_each_know_their_own_crop(app, settings, table, tmp_path, restored):
    app.import_files([table])
    backup = app.backup(tmp_path / "backup.sqlite")
    copies = [replace(settings, home=shutil.copytree(settings.home, tmp_path / name)) for name in "ab"]
    with Agriqa(copies[0]) as first, Agriqa(copies[1]) as second:
        for copy, crop in ((first, "zorbel"), (second, "quillet")):
            if restored:
                copy.restore(backup)
            (new := tmp_path / f"{crop}.csv").write_text(f"name,kind,soil pH\n{crop},crop,5-6\n")
            copy.import_files([new])
            assert copy.ask(f"what pH does {crop} like?").values == ("5-6",)
