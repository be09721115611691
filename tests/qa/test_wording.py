import re
from pathlib import Path

from qa.message import say
from qa.wording.facts import worded
from qa.wording.messages import template

QA = Path(__file__).parents[2] / "qa"


def test_every_message_that_the_code_names_is_in_the_catalogue():
    keys = {key for path in QA.rglob("*.py") for key in re.findall(r'say\(\s*"([\w.]+)"', path.read_text())}
    assert len(keys) > 20
    assert all(map(template, keys))


def test_a_gap_takes_a_list_or_another_message():
    options = ("early blight", "late blight", "fire blight")
    assert "early blight, late blight or fire blight" in worded(
        say("decline.ambiguous", name="blight", options=options)
    )
    assert worded(say("verdict.yes", grounds=say("verdict.host", problem="rust", on="leek"))).startswith("Yes. Rust")


def test_braces_in_a_source_stay_text():
    assert "{name.__class__}" in worded(say("decline.unknown", name="{name.__class__}"))
