"""Checks the planting times that are answered against calendars that they were not taken from.

Windows overlap when they share a third of a month. An answer is in the wrong season when none of its windows comes
within two months of the reference's.
"""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from agriqa import Agriqa, Settings
from qa.answer import Context
from qa.places.windows import THIRDS, parse_windows, thirds_in
from qa.routes.season.calendars import planting_of

REFERENCES = Path(__file__).with_name("data") / "calendars.tsv"
TWO_MONTHS = 6  # thirds


def gap(app: Agriqa, crop: str, place: str, reference: str) -> int | None:
    """In thirds of a month, or None when the question gets no calendar."""
    text, snapshot = f"when do I plant {crop} in {place}", app._wiring.answerer.snapshots.current()
    corpus = snapshot.corpus()
    question = snapshot.interpreter.understand(text, Context(), None, corpus)
    if not (app.ask(text).calendar and question.place and question.place.region):
        return None
    planting = planting_of(question.entities("host")[0], question.place.region, corpus)
    ours, theirs = thirds_in(planting.windows if planting else ()), thirds_in(parse_windows(reference))
    return min((min((a - b) % THIRDS, (b - a) % THIRDS) for a in ours for b in theirs), default=None)


def measure(app: Agriqa) -> dict[str, object]:
    lines = REFERENCES.read_text(encoding="utf-8").splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    gaps = {f"{crop}, {place}": gap(app, crop, place, reference) for crop, place, reference, _ in rows}
    return {
        "references": len(gaps),
        "overlap": sum(each == 0 for each in gaps.values()),
        "near": [name for name, each in gaps.items() if each and each <= TWO_MONTHS],
        "wrong_season": [name for name, each in gaps.items() if each and each > TWO_MONTHS],
        "no_calendar": [name for name, each in gaps.items() if each is None],
    }


if __name__ == "__main__":
    with TemporaryDirectory() as home, Agriqa(Settings(home=Path(home), prediction=False, tracking=False)) as guide:
        print(json.dumps(measure(guide), indent=2))
