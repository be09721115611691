"""The whole recipe: word embeddings, then the cross-encoder, then the scorer."""

import logging
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import torch

from qa.knowledge.retrieval.library import Library
from qa.knowledge.retrieval.passages import graph_passages
from qa.ranking.ranker import CROSS_ENCODER, EMBEDDINGS, SCORER, CrossEncoder, Ranker
from qa.ranking.training.cross_encoder import train_cross_encoder
from qa.ranking.training.embeddings import train_embeddings
from qa.ranking.training.labels import read_judgements
from qa.ranking.training.pairs import Group, groups_of
from qa.ranking.training.scorer import train_scorer
from qa.snapshot import Snapshot

log = logging.getLogger(__name__)


def train(
    corpora: Mapping[str, Snapshot], public_questions: Sequence[str], base: str, epochs: int, output: Path
) -> None:
    """`corpora` are by the name of their file of judgements. An interrupted run resumes."""
    torch.manual_seed(0)
    work = output.with_name(f"{output.name}.training")
    (model := work / "model").mkdir(parents=True, exist_ok=True)
    if not (model / EMBEDDINGS).exists():
        log.info("Training the word embeddings…")
        passages = (passage for snapshot in corpora.values() for passage in graph_passages(snapshot.graph))
        texts = dict.fromkeys(f"{passage.title} {passage.heading}: {passage.text}" for passage in passages)
        train_embeddings(list(texts), next(iter(corpora.values())).models.encoder, model / EMBEDDINGS)

    log.info("Finding the candidates of the judged questions…")
    ranker, groups = Ranker(model), list[Group]()
    for name, snapshot in corpora.items():
        library = Library(snapshot.models.encoder, ranker.embeddings, work / name)
        afresh = Snapshot(snapshot.graph, replace(snapshot.models, ranker=ranker, library=library))
        groups += groups_of(read_judgements(name, public_questions), afresh)

    if not (model / CROSS_ENCODER).exists():
        log.info("Tuning the cross-encoder on %d questions…", len(groups))
        train_cross_encoder([group for group in groups if not group.is_held_out], base, epochs, model, work)
    train_scorer(groups, CrossEncoder(model).score, model / SCORER)
    if output.exists():
        output.replace(work / "previous")
    model.replace(output)
    shutil.rmtree(work)
