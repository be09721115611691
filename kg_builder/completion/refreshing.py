"""Brings the forecast up to date with a graph. It may train, so it belongs in a process of its own."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from kg_builder.completion.entities import Embed
from kg_builder.completion.forecast import About, Forecast, Guess, Skill
from kg_builder.completion.host_graph import HostGraph, read_descriptions, read_host_graph
from kg_builder.completion.shipped import read_shipped
from kg_builder.graph.store import GraphReader
from kg_builder.train_extra import can_train
from kg_builder.vocabulary import Vocabulary

FEWEST_LINKS = 30
FEWEST_OPEN_PAIRS = 50


def refresh(folder: Path, graph: GraphReader, vocabulary: Vocabulary, embed: Embed, shipped: Path | None) -> None:
    """Trains only if the relations or the taxonomy differ from those that the forecast, or a `shipped` one, is for.

    Without the train extra, it goes on with what was last learned here, or else with the shipped one.
    """
    forecast, version = Forecast(folder), graph.edition.version
    with forecast.lock():
        earlier = forecast.about()
        if earlier and earlier.is_for(version):
            return
        hosts = read_host_graph(graph, vocabulary)
        fingerprint = hosts.fingerprint()
        if earlier and earlier.fingerprint == fingerprint:
            forecast.restate(replace(earlier, version=version, is_stale=False))
            return
        ready, guesses = read_shipped(shipped) if shipped else (None, [])
        skills = [_unmeasured(hosts, relation) for relation in range(len(hosts.relations))]
        if ready and ready.fingerprint == fingerprint:
            forecast.save(replace(ready, version=version), guesses)
        elif all(skill.silence for skill in skills):
            forecast.save(About(version, fingerprint, tuple(skills)), ())
        elif can_train():
            skills, found = _trained(hosts, read_descriptions(graph, hosts), embed, skills)
            forecast.save(About(version, fingerprint, tuple(skills)), found)
        elif earlier and not earlier.is_shipped and not all(skill.silence for skill in earlier.skills):
            forecast.restate(replace(earlier, version=version, is_stale=True))
        else:
            forecast.save(replace(ready or About("", "", ()), version=version, is_stale=True), guesses)


def _unmeasured(hosts: HostGraph, relation: int) -> Skill:
    skill = Skill(hosts.relations[relation], int((hosts.triples[:, 1] == relation).sum()))
    if skill.links < FEWEST_LINKS:
        return replace(skill, silence=f"the model needs {FEWEST_LINKS} such links, and the graph has {skill.links}")
    heads, tails = hosts.candidates(relation)
    if len(heads) * len(tails) - hosts.implied[heads][:, tails].nnz < FEWEST_OPEN_PAIRS:
        return replace(skill, silence="nearly every pair is recorded already")
    return skill


def _trained(
    hosts: HostGraph, descriptions: dict[str, str], embed: Embed, skills: list[Skill]
) -> tuple[list[Skill], Iterator[Guess]]:
    """Only this loads torch."""
    from kg_builder.completion.learning import guesses, learn_host_graph
    from kg_builder.completion.skill import measured

    model = learn_host_graph(hosts, hosts.entities(descriptions, embed))
    skills = measured(model, skills)
    skilled = [relation for relation, skill in enumerate(skills) if not skill.silence]
    return skills, (guess for relation in skilled for guess in guesses(hosts, model, relation))
