"""Where the public data sets are. Their licences keep them out of the repository."""

import json
import os
from pathlib import Path
from typing import Any

DATA = Path(os.environ.get("AGRIQA_BENCHMARK_DATA", Path(__file__).resolve().parents[2] / "shared" / "data"))
DEVELOPMENT_ROWS = 150


def labelled_questions() -> dict[str, list[dict[str, Any]]]:
    rows = [json.loads(line) for line in (DATA / "questions" / "labelled.jsonl").read_bytes().splitlines()]
    return {"development": rows[:DEVELOPMENT_ROWS], "untouched": rows[DEVELOPMENT_ROWS:]}
