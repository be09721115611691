"""The process that learns which relations the graph may lack: `python -m agriqa.learner`."""

from functools import cache

from agriqa.api import Agriqa
from kg_builder.completion.refreshing import refresh
from language.encoder import Encoder

if __name__ == "__main__":
    encoder = cache(Encoder)
    with Agriqa() as app:
        knowledge = app._wiring.knowledge
        refresh(
            app._wiring.forecaster.forecast.path.parent,
            knowledge.reader(),
            knowledge.vocabulary,
            lambda texts: encoder().embed(texts),
            app._wiring.forecaster.shipped,
        )
