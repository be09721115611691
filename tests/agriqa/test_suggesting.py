import json
import os
import random
import subprocess
import sys
from dataclasses import replace

import pytest

from agriqa import Agriqa, InputError
from benchmarks.papers.invented_hosts import invented_name
from kg_builder.ledger.corrections import (
    AcceptRelation,
    AddAlias,
    HideFact,
    MergeEntities,
    RejectRelation,
    add_correction,
)
from kg_builder.records import Entry, Link, Statement, Subject
from tests import small_farm
from tests.small_farm import LEFT_OUT, suggested

KOHLRABI, APHID = Subject("kohlrabi", "crop"), Subject("cabbage aphid", "pest")


def run(app, *words):
    environment = os.environ | app.settings.to_environment()
    return subprocess.run([sys.executable, *words], env=environment, capture_output=True, text=True)


def correct(app, change):
    add_correction(app._wiring.knowledge.ledger, change)
    app._wiring.knowledge.publish()


def trained_at(app):
    return app._wiring.forecaster.forecast.path.stat().st_ino, app._wiring.forecaster.forecast.about().fingerprint


def test_the_links_that_were_left_out_are_the_likely_ones(learned):
    crops = [crop for crops, _ in small_farm.FAMILIES.values() for crop in crops.split(", ")]
    found = [found for crop in crops for found in learned.suggest(crop)]
    assert {(one.host, one.problem) for one in found if one.likely} == LEFT_OUT


def test_a_pest_gets_hosts_with_the_records_behind_them(learned):
    best = learned.suggest("Cabage aphids")[0]
    assert (best.relation, best.entity, best.problem) == ("has_pest", "kohlrabi", "cabbage aphid")
    assert len(best.recorded_on) == 3 and set(best.recorded_on) < {"cabbage", "kale", "broccoli", "cauliflower"}
    assert best.reason.endswith("in the same family as kohlrabi (Brassicaceae).")


def test_the_command_prints_json_and_with_a_forecast_loads_no_model(learned):
    done = run(learned, "-X", "importtime", "-m", "agriqa", "suggest", "kohlrabi", "--json")
    found = json.loads(done.stdout)
    assert {(one["relation"], one["entity"]) for one in found[:2]} == {
        ("has_pest", "cabbage aphid"),
        ("has_pest", "swede midge"),
    }
    assert all(0 < one["probability"] < 1 for one in found)
    assert " torch" not in done.stderr and "Working out" not in done.stderr
    assert "likely  eggplant has_pest hornworm" in run(learned, "-m", "agriqa", "suggest", "eggplants").stdout


@pytest.mark.parametrize(
    ("name", "remedy"),
    [
        ("zorblax", "check the spelling"),
        ("moth", "diamondback moth"),
        (" ", "Give the name"),
        ("x" * 10**6, "200 characters"),
    ],
    ids=["unknown", "partial", "blank", "long"],
)
def test_a_name_that_means_no_one_entity_is_refused(learned, name, remedy):
    with pytest.raises(InputError, match=remedy):
        learned.suggest(name)


def test_treatments_are_never_suggested(learned, caplog):
    assert learned.suggest("neem oil") == [] and "never treatments" in caplog.text


def test_a_poisoning_is_never_suggested(learned):
    correct(learned, AddAlias(APHID, "aphid toxicosis"))
    assert suggested(learned, "kohlrabi")[0] == "swede midge" and not learned.suggest("cabbage aphid")


def test_other_changes_to_the_graph_do_not_retrain_and_new_relations_do(learned, put):
    before = trained_at(learned)
    put(learned, "notes", Entry(KOHLRABI, (Statement("light", "Kohlrabi needs full sun."),)))
    assert "cabbage aphid" in suggested(learned, "kohlrabi") and trained_at(learned) == before
    turnip = Entry(
        Subject("turnip", "crop"), (Statement("taxonomy", "Brassicaceae", "family"),), (Link("has_pest", APHID),)
    )
    put(learned, "notes", turnip, Entry(KOHLRABI, (), (Link("has_pest", APHID),)))
    assert "cabbage aphid" not in suggested(learned, "kohlrabi")
    assert "diamondback moth" in suggested(learned, "turnip")[:4]


def test_an_earlier_forecast_never_offers_what_has_since_been_recorded(learned):
    learned._wiring.forecaster.in_background = True
    correct(learned, AcceptRelation(KOHLRABI, "has_pest", APHID))
    found = suggested(learned, "kohlrabi")
    assert learned._wiring.forecaster.is_learning and found[0] == "swede midge" and "cabbage aphid" not in found


def test_a_rejection_outlasts_a_new_crawl_a_rebuild_and_a_new_name(learned, put):
    correct(learned, RejectRelation(KOHLRABI, "has_pest", APHID))
    put(learned, "handbook", *reversed(small_farm.entries()))
    learned.rebuild()
    assert "cabbage aphid" not in suggested(learned, "kohlrabi")
    put(learned, "notes", Entry(Subject("knol khol", "crop")))
    correct(learned, MergeEntities(KOHLRABI, Subject("knol khol", "crop")))
    found = suggested(learned, "knol khol")
    assert found[0] == "swede midge" and "cabbage aphid" not in found
    assert "knol khol" not in suggested(learned, "cabbage aphid")


def test_a_link_that_was_hidden_as_wrong_is_not_offered_back(learned):
    [fact] = learned.ask("can kale get cabbage aphid?").facts
    correct(learned, HideFact(APHID, fact.id, fact.text))
    assert learned.cypher("MATCH (r:Rejection) RETURN r.host, r.problem").rows == [["kale", "cabbage-aphid"]]


def test_a_process_with_only_neo4j_learns_for_itself_and_keeps_to_rejections(neo4j_settings, put, tmp_path):
    with Agriqa(neo4j_settings) as owner, Agriqa(replace(neo4j_settings, home=tmp_path / "web")) as web:
        put(owner, "handbook", *small_farm.entries())
        correct(owner, RejectRelation(KOHLRABI, "has_pest", APHID))
        assert web.ask("can kohlrabi get swede midge?").route == "prediction"
        assert web.ask("can kohlrabi get cabbage aphid?").status == "no_data"
        assert not (tmp_path / "web" / "ledger.sqlite").exists()


def test_it_is_silent_on_links_that_follow_no_pattern(app, put, caplog):
    chance, pests = random.Random(1), [Subject(f"{invented_name(n)} beetle", "pest") for n in range(100, 130)]
    crops = [Subject(invented_name(n), "crop") for n in range(1, 40)]
    put(app, "noise", *(Entry(crop, (), tuple(Link("has_pest", p) for p in chance.sample(pests, 5))) for crop in crops))
    assert app.suggest(crops[0].name) == []
    assert "for has_pest, on held-out links the model did no better" in caplog.text


def test_it_says_so_when_the_graph_is_too_small(app, put, caplog):
    put(app, "notes", Entry(KOHLRABI, (), (Link("has_pest", APHID),)))
    assert app.suggest("kohlrabi") == [] and "the model needs 30" in caplog.text


def test_it_can_be_turned_off(learned):
    with Agriqa(replace(learned.settings, prediction=False)) as app:
        assert app.ask("can kohlrabi get cabbage aphid?").text.startswith("Not recorded. ")
        for refused in (lambda: app.suggest("kale"), lambda: app.ask("can kale get hornworm?", route="prediction")):
            with pytest.raises(InputError, match="AGRIQA_PREDICTION=1"):
                refused()


@pytest.fixture
def plain_install(tmp_path, monkeypatch):
    """Child processes find no torch."""
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['torch'] = None")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", ".")]))
    return monkeypatch


def test_without_the_train_extra_the_last_forecast_serves_until_the_extra_comes(learned, put, plain_install):
    family = (Statement("taxonomy", "Brassicaceae", "family"),)
    put(learned, "notes", Entry(Subject("turnip", "crop"), family, (Link("has_pest", APHID),)))
    done = run(learned, "-m", "agriqa", "suggest", "kohlrabi")
    assert "swede midge" in done.stdout and done.stderr.count("pip install '.[train]'") == 1
    plain_install.undo()
    assert suggested(learned, "turnip") and not learned._wiring.forecaster.caveat


def test_the_guides_suggestions_need_no_training_whatever_else_is_collected(settings, put, plain_install):
    with Agriqa(replace(settings, starter=True)) as app:
        put(app, "notes", Entry(Subject("zorblat", "crop"), (), (Link("has_pest", APHID),)))
        done = run(app, "-m", "agriqa", "suggest", "kohlrabi", "--json")
    assert json.loads(done.stdout) and "starter guide alone" in done.stderr


@pytest.mark.parametrize("command", [["train"], ["train-ngm"], ["train-reader", __file__], ["train-tracker", "."]])
def test_training_without_the_extra_gets_one_line_with_the_command(app, plain_install, command):
    done = run(app, "-m", "agriqa", *command)
    [line] = done.stderr.splitlines()
    assert done.returncode == 1 and "pip install '.[train]'" in line
