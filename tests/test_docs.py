import os
import re
import shlex
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import pytest

from agriqa.settings import Settings, variable
from kg_builder.importers.fact_sheet import read_fact_sheet
from kg_builder.vocabulary import farm_vocabulary

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text(path):
    return path.read_text(encoding="utf-8")


def test_every_setting_is_documented_and_no_other():
    documented = set(re.findall(r"^\| `(AGRIQA_\w+)`", text(ROOT / "docs" / "settings.md"), re.MULTILINE))
    assert documented == {variable(field.name) for field in fields(Settings)}


@pytest.mark.parametrize(("command", "output"), re.findall(r"^\$ (.*)\n(.*)", text(PAGES[0]), re.MULTILINE))
def test_the_readmes_examples_run(guide, command, output):
    environment = {**os.environ, "AGRIQA_HOME": str(guide.settings.home)}
    result = subprocess.run(
        [sys.executable, "-m", *shlex.split(command)], env=environment, capture_output=True, text=True
    )
    assert output in result.stdout, result.stderr


def test_the_example_fact_sheet_is_valid():
    [sheet] = re.findall(r"```yaml\n(.*?)```", text(ROOT / "docs" / "fact-sheets.md"), re.DOTALL)
    assert read_fact_sheet(sheet.encode(), "oca.yaml", farm_vocabulary()).entries[0].statements


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:|[hpi]\))([^)#]*)(?:#([^)]+))?\)", text(page)):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", text(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
