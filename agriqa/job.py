"""The process of one admin job: `python -m agriqa.job NUMBER`. Its standard error is the job's log."""

import logging
import sys

from agriqa.api import Agriqa
from web.job_process import perform

if __name__ == "__main__":
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    logging.getLogger("web").setLevel(logging.INFO)
    with Agriqa() as app:
        perform(app.knowledge, int(sys.argv[1]))
