"""The process of one admin job: `python -m agriqa.job NUMBER`. Its standard error is the job's log."""

import sys

from agriqa.api import Agriqa
from agriqa.logs import start_logging
from web.job_process import perform

if __name__ == "__main__":
    with Agriqa() as app:
        start_logging(app.settings, timestamps=True)
        perform(app._wiring.knowledge, int(sys.argv[1]))
