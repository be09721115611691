"""The process in which a server has the graph published and indexed: `python -m agriqa.publisher`."""

import sys

from agriqa.api import Agriqa
from kg_builder.errors import OperationError

if __name__ == "__main__":
    try:
        with Agriqa() as app:
            if app._wiring.knowledge.owns_graph():
                app._wiring.knowledge.publish()
            app._wiring.knowledge.on_publish(
                app._wiring.knowledge.reader()
            )  # another process may have published it, and died
    except OperationError as error:
        sys.exit(str(error))
