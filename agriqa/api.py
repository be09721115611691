"""The Python API: asking, here, with collecting, suggesting and upkeep from the modules beside it."""

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, get_args

from agriqa.collecting import Collecting
from agriqa.suggesting import Suggesting
from agriqa.upkeep import Upkeep
from kg_builder.errors import InputError
from qa.answer import Answer, Context, Route
from qa.documents import Document, check_documents
from qa.places.place import checked_place

if TYPE_CHECKING:
    from kg_builder.console.records import Table
    from kg_builder.processes.tracking import Tracking


class Agriqa(Suggesting, Upkeep, Collecting):
    """One data folder and its graph. Threads may share an instance."""

    def ask(
        self,
        question: str,
        context: Context | None = None,
        documents: Sequence[Document] = (),
        route: Route | None = None,
        place: str = "",
    ) -> Answer:
        """Answers one question. Pass the previous answer's `context` to carry a conversation on.

        With `documents`, the answer comes from them alone. With `route`, it comes by that route or not at all.
        `place` is where the asker is, unless the conversation names another.
        """
        from qa.question import checked

        question, place = checked(question), checked_place(place) or self.settings.place
        check_documents(documents)
        _check_route(route, self.settings.routes_off)
        return self._wiring.published.store.as_one(
            lambda: self._wiring.answerer.ask(question, context, documents, route, place)
        )

    def track(self, text: str | Sequence[str], participants: Sequence[str] = ()) -> "Tracking":
        """Where each participant is after each step of a text, or of a list of steps. Given none, it finds them."""
        from kg_builder.processes.steps import checked, split_steps

        steps = split_steps(text) if isinstance(text, str) else text
        steps, participants = checked(steps, [participants] if isinstance(participants, str) else participants)
        return self._wiring.tracker.track(steps, participants)

    def cypher(self, query: str, parameters: Mapping[str, Any] | None = None) -> "Table":
        """Runs one query that only reads, within the console's limits."""
        return self._wiring.console.run(query, parameters)

    def stats(self) -> dict[str, int]:
        edition = self._wiring.published.reader().edition
        return {name: getattr(edition, name) for name in ("entities", "facts", "relations", "pages")}


def _check_route(route: str | None, turned_off: Collection[str]) -> None:
    if route is not None and route not in get_args(Route):
        raise InputError(f"There is no route {route!r}: choose one of {', '.join(get_args(Route))}.")
    if route and route in turned_off:
        raise InputError(f"The {route} route is turned off: choose another, or set AGRIQA_{route.upper()}=1.")
