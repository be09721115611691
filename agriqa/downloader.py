"""The process that fetches the pretrained encoders as a server starts: `python -m agriqa.downloader`."""

import logging

from agriqa.api import Agriqa
from agriqa.logs import start_logging
from kg_builder.errors import OperationError

if __name__ == "__main__":
    app = Agriqa()
    start_logging(app.settings, timestamps=True)
    try:
        app.download()
    except OperationError as error:
        logging.getLogger("agriqa").warning("%s Until then, free-form questions get only quotations.", error)
