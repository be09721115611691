"""Where the public data sets are. Their licences keep them out of the repository."""

import os
from pathlib import Path

DATA = Path(os.environ.get("AGRIQA_BENCHMARK_DATA", Path(__file__).resolve().parents[2] / "shared" / "data"))
