"""Runs the benchmark that is named, passing it the remaining arguments."""

import runpy
import sys

MODULES = {
    "answers": "answers",
    "questions": "answers.understanding",
    **{name: f"answers.{name}" for name in ("hazards", "advice", "calendars", "starter", "stored_answers")},
    **{name: f"reading.{name}" for name in ("material", "extraction", "crawl")},
    "reading": "papers.multi_hop",
    **{name: f"papers.{name}" for name in ("parsing", "ngm", "completion", "processes")},
    **{name: f"speed.{name}" for name in ("all", "faults")},
}

if len(sys.argv) < 2 or sys.argv[1] not in MODULES:
    sys.exit(f"usage: python -m benchmarks {{{','.join(MODULES)}}}")
runpy.run_module(f"benchmarks.{MODULES[sys.argv.pop(1)]}", run_name="__main__", alter_sys=True)
