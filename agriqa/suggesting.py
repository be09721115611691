"""The part of the Python API that suggests missing relations."""

import logging
from itertools import islice
from typing import TYPE_CHECKING

from agriqa.facade import Facade
from kg_builder.errors import InputError
from qa.answer import Prediction

if TYPE_CHECKING:
    from qa.knowledge.catalog import Entity
    from qa.routes.prediction.suggestions import Suggester

log = logging.getLogger(__name__)


class Suggesting(Facade):
    def suggest(self, entity: str, limit: int = 10) -> list[Prediction]:
        """The relations of a host or a problem that the graph probably lacks, the likeliest first.

        With the train extra, it learns again after the relations change. When there are none, the log says why.
        """
        from qa.understanding.lookup import entity_named
        from qa.wording.predictions import with_reason

        if limit < 1:
            raise InputError(f"The limit is {limit}: give 1 or more.")
        snapshot = self._wiring.answerer.snapshots.current()
        if snapshot.suggester is None:
            raise InputError("Suggestions are turned off: set AGRIQA_PREDICTION=1.")
        found = entity_named(entity, snapshot.catalog, snapshot.recogniser)
        predictions = [with_reason(lead.prediction(found)) for lead in islice(snapshot.suggester.of(found), limit)]
        if caveat := self._wiring.forecaster.caveat:
            log.warning("%s", caveat)
        if not predictions:
            log.warning("Nothing is suggested for %s: %s.", found.name, _why_none(found, snapshot.suggester))
        return predictions


def _why_none(entity: "Entity", suggester: "Suggester") -> str:
    if entity.role == "input":
        return "only pests, diseases, weeds and their hosts are predicted, and never treatments"
    silences = [f"for {skill.relation}, {skill.silence}" for skill in suggester.skills() or () if skill.silence]
    return "; ".join(["no unrecorded relation has enough evidence", *silences])
