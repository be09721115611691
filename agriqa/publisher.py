"""The process in which a server has a large graph published and indexed: `python -m agriqa.publisher`."""

from agriqa.api import Agriqa

if __name__ == "__main__":
    with Agriqa() as app:
        if app.knowledge.owns_graph():
            app.knowledge.publish()
        app.answerer.index(app.knowledge.reader())
