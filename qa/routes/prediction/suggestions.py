"""The model's guesses, checked against the graph as it is now: nothing recorded, rejected or unexplained gets out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from heapq import merge
from itertools import islice

from kg_builder.completion.forecast import LIKELY, About, Guess, Skill
from kg_builder.completion.forecaster import Forecaster
from kg_builder.graph.schema import ANY_PLANT
from kg_builder.graph.store import GraphReader
from language.en.lexicon import lexicon
from qa.answer import Prediction
from qa.candidate import Predicted
from qa.knowledge.catalog import Catalog, Entity
from qa.routes.prediction.kinship import Grounds, Kinship

REJECTIONS = "MATCH (r:Rejection) RETURN r.host, r.problem"
FEW_RECORDS = 3
WELL_RECORDED = 0.5  # of the problems of the best-recorded relative


@dataclass(frozen=True, slots=True)
class Lead:
    """A relation that the graph may lack."""

    host: Entity
    relation: str
    problem: Entity
    probability: float
    is_likely: bool
    grounds: Grounds

    def prediction(self, asked: Entity) -> Predicted:
        """Its `entity` is the end that was not asked about."""
        prediction = Prediction(
            self.relation,
            (self.host if asked is self.problem else self.problem).name,
            self.probability,
            self.host.name,
            self.problem.name,
            self.is_likely,
            "",
            tuple(host.name for host in self.grounds.hosts),
        )
        return Predicted(prediction, self.grounds.message)


class Suggester:
    """For one edition of the graph. Threads may share one."""

    def __init__(self, graph: GraphReader, catalog: Catalog, forecaster: Forecaster) -> None:
        self.forecaster = forecaster
        self._kinship = Kinship(catalog)
        self._graph = graph
        self._entities = catalog.entities

    def skills(self) -> tuple[Skill, ...] | None:
        """None while a server is first learning. Anywhere else this waits for the training, if one is due."""
        about = self._about()
        return about.skills if about else None

    def of(self, entity: Entity) -> Iterator[Lead]:
        """For a host or a problem, the likeliest first."""
        if entity.role == "input" or not (about := self._about()):
            return iter(())
        found = self._inherited(entity) if entity.role == "host" else self.forecaster.forecast.of_problem(entity.id)
        return self._checked(found, about)

    def best(self) -> Iterator[Lead]:
        about = self._about()
        return self._checked(self.forecaster.forecast.best(), about) if about else iter(())

    def between(self, host: Entity, problem: Entity) -> Lead | None:
        # A pair with nothing to show for it could not be suggested, so it is no reason to train.
        if not self._grounds(host, problem) or not (about := self._about()):
            return None
        found = (guess for guess in self._inherited(host) if guess.problem == problem.id)
        return next(self._checked(islice(found, 1), about), None)

    def is_open(self, host: Entity, problem: Entity) -> bool:
        """Neither rejected, nor recorded even by way of what the host or another problem is a kind of."""
        recorded = (known for owner in host.lineage() for known in owner.problems)
        return (
            (host.id, problem.id) not in self._rejected
            and not (host.kind != "livestock" and problem in self._universal)
            and not any(known is problem or (known.parents and problem in known.lineage()) for known in recorded)
        )

    @cached_property
    def _rejected(self) -> set[tuple[str, str]]:
        return {(host, problem) for host, problem in self._graph.query(REJECTIONS)}

    @cached_property
    def _universal(self) -> set[Entity]:
        return set(self._entities[ANY_PLANT].problems) if ANY_PLANT in self._entities else set()

    def _grounds(self, host: Entity, problem: Entity) -> Grounds | None:
        """None for a pair that may not be suggested. A poisoning is a matter of toxicity, which is never predicted."""
        names = " ".join((problem.name, *problem.aliases)).lower()
        if (host.role, problem.role) != ("host", "problem") or any(part in names for part in lexicon().poisonings):
            return None
        return self._kinship.grounds(host, problem) if self.is_open(host, problem) else None

    def _about(self) -> About | None:
        return self.forecaster.latest(self._graph.edition.version)

    def _inherited(self, host: Entity) -> Iterator[Guess]:
        """A breed or variety with few records of its own also takes the guesses for what it is a kind of."""
        owners = host.lineage()
        last = next((place for place, owner in enumerate(owners) if len(owner.problems) > FEW_RECORDS), len(owners))
        rows = (self.forecaster.forecast.of_host(owner.id) for owner in owners[: last + 1])
        seen = set()
        for guess in merge(*rows, key=lambda guess: -guess.probability):
            if guess.problem not in seen and (guess.host, guess.problem) not in self._rejected:
                seen.add(guess.problem)
                yield guess._replace(host=host.id)

    def _checked(self, guesses: Iterable[Guess], about: About) -> Iterator[Lead]:
        trusted = {skill.relation for skill in about.skills if skill.may_say_likely}
        for guess in guesses:
            host, problem = self._entities.get(guess.host), self._entities.get(guess.problem)
            if host and problem and (grounds := self._grounds(host, problem)):
                is_likely = (
                    guess.probability >= LIKELY and guess.relation in trusted and not _is_telling_gap(host, grounds)
                )
                yield Lead(host, guess.relation, problem, guess.probability, is_likely, grounds)


def _is_telling_gap(host: Entity, grounds: Grounds) -> bool:
    """Sources list an animal disease's species in full, so what a well-recorded animal lacks is its relatives' own."""
    recorded = max(len(owner.problems) for owner in host.lineage())
    return host.kind == "livestock" and recorded >= WELL_RECORDED * max(len(kin.problems) for kin in grounds.hosts)
