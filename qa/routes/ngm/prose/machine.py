"""Encodes a few retrieved sentences into scored tuples, writes a program for the question, and runs it on them."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from kg_builder.pretrained.encoder import PretrainedEncoder
from kg_builder.pretrained.weights import reading_weights
from language.en.lexicon import terms
from language.models.loading import ExportedNetwork, softmax
from qa.answer import Fact
from qa.knowledge.retrieval.retriever import Hit
from qa.routes.ngm.executor import Function, Program, Statement, run
from qa.routes.ngm.prose.features import Reading, read
from qa.routes.ngm.store import NGram, Store

GRAPH = Path(__file__).with_name("machine.onnx")  # exported from training/networks.py
LEAD_CHARACTERS = 300


class Finding(NamedTuple):
    """One result of a program."""

    span: str
    hit: Hit
    fact: Fact  # the sentence, with the tuple's association score
    program: Program
    ngram: NGram
    probability: float  # that the programmer wants this result, if it wants any of its sentence
    answerable: float  # the log-odds that the programmer wants anything of its sentence


class Lookup(NamedTuple):
    """The statement that returns one end of an n-gram, and what the programmer makes of it."""

    statement: Statement
    ngram: NGram
    probability: float
    answerable: float
    gap: int  # words between the end and the middle


def lead_in(question: str, subject: str, before: str, sentence: str) -> str:
    """The subject and the sentence before, where they hold words of the question that the sentence leaves unsaid."""
    unsaid = set(terms(question)).difference(terms(sentence))
    parts = (f"{subject}:", before[-LEAD_CHARACTERS:])
    return " ".join(part for part in parts if unsaid.intersection(terms(part)))


class ProseMachine:
    """Safe to share between threads."""

    def __init__(self, base: Path, weights: Path) -> None:
        self._encoder = PretrainedEncoder.shared(base)
        with reading_weights(weights, self._encoder, "agriqa train-ngm") as trained:
            self._networks = ExportedNetwork(GRAPH).with_weights(trained)
        self.looks_ahead = True  # off only to measure what the look-ahead is worth

    def find(self, question: str, hits: Sequence[Hit], subject: str = "") -> list[Finding]:
        """The results of each sentence's likeliest program, at most one for each sentence."""
        leads = [lead_in(question, subject or hit.passage.title, hit.before, hit.sentence) for hit in hits]
        readings = [read(self._encoder, question, lead, h.sentence) for lead, h in zip(leads, hits, strict=True)]
        by_sentence = [self._lookups(reading, time) for time, reading in enumerate(readings)]
        lookups = {lookup.ngram: lookup for found in by_sentence for lookup in reversed(found)}
        store = Store(lookups)
        findings: dict[int, Finding] = {}
        for program in dict.fromkeys((found[0].statement,) for found in by_sentence if found):
            for span, ngram in run(program, store):
                lookup, hit = lookups[ngram], hits[ngram.time]
                if ngram.time not in findings or findings[ngram.time].probability < lookup.probability:
                    witnesses = {h.passage.source.collection or h.passage.title for h in hits if span in h.sentence}
                    fact = hit.as_fact(len(witnesses), proximity=0.9**lookup.gap)
                    findings[ngram.time] = Finding(
                        span, hit, fact, program, ngram, lookup.probability, lookup.answerable
                    )
        return list(findings.values())

    def _lookups(self, reading: Reading, time: int) -> list[Lookup]:
        """The likeliest first."""
        if not len(reading.keys):
            return []
        ngrams, likelihoods, scores = self._networks(**reading.inputs, ahead=np.array(self.looks_ahead, np.float32))
        bounds, answerable = reading.bounds[ngrams], float(np.logaddexp.reduce(scores))
        chances = np.exp(likelihoods.sum(1)).tolist()
        lookups = []
        for row, probability, chance in zip(bounds.tolist(), softmax(scores).tolist(), chances, strict=True):
            value, middle, outer = (reading.phrase(*pair) for pair in row)
            if row[1][0] < row[0][0]:
                statement, symbols = Statement(Function.Pref, (outer, middle)), (outer, middle, value)
            else:
                statement, symbols = Statement(Function.Suff, (middle, outer)), (value, middle, outer)
            gap = max(0, row[0][0] - row[1][1] - 1, row[1][0] - row[0][1] - 1)
            lookups.append(Lookup(statement, NGram(symbols, time, chance), probability, answerable, gap))
        return sorted(lookups, key=lambda lookup: -lookup.probability)
