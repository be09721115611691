"""HotpotQA's distractor setting. The reader always gives its best answer here, as the official scoring expects."""

from collections import defaultdict
from statistics import mean

from benchmarks.data import DATA
from benchmarks.papers.prose import token_f1
from qa.routes.multi_hop.reader import Reader
from qa.routes.multi_hop.route import OWN_DOCUMENTS
from qa.routes.multi_hop.training.examples import read_hotpot
from qa.routes.multi_hop.training.scoring import is_right


def report_hotpot(reader: Reader, limit: int | None, unlinked: bool) -> None:
    examples = read_hotpot(DATA / "benchmarks" / "hotpotqa" / "dev.jsonl.gz")[:limit]
    scores: dict[str, list[tuple[float, float]]] = defaultdict(list)
    bins: dict[int, list[bool]] = defaultdict(list)
    for example in examples:
        best = reader.answer(example.question, example.paragraphs)
        variants = {
            "whole model": best,
            "declining as with --text": best if best and best.confidence >= OWN_DOCUMENTS.confidence else None,
        }
        if unlinked:
            asked = (example.question, example.paragraphs)
            variants["without graph attention"] = reader.surest(reader.read(*asked, attention=False))
            variants["without links"] = reader.surest(reader.read(*asked, links=False))
        for name, reading in variants.items():
            text, support = (reading.text, set(reading.support)) if reading else ("", set())
            overlap = 2 * len(support & example.support) / (len(support) + len(example.support))
            scores[name].append((answer_f1(text, example.answers[0]), overlap))
        if best:
            bins[min(4, int(best.confidence * 5))].append(is_right(best.text, example.answers))
    print(f"HotpotQA distractor, {len(examples):,} dev questions")
    for name, found in scores.items():
        answers, supports = (100 * mean(column) for column in zip(*found, strict=True))
        print(f"  {name}: answer F1 {answers:.1f}, support F1 {supports:.1f}")
    for fifth, verdicts in sorted(bins.items()):
        print(f"  confidence {fifth / 5:.1f}–{(fifth + 1) / 5:.1f}: {mean(verdicts):.0%} of {len(verdicts)} right")


def answer_f1(text: str, answer: str) -> float:
    """SQuAD's, except that a yes or a no is all or nothing."""
    f1 = token_f1(text, answer)
    return 0.0 if f1 < 1 and any(token_f1(side, word) == 1 for side in (text, answer) for word in ("yes", "no")) else f1
