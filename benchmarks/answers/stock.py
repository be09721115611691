"""Our ranker beside a stock cross-encoder, on the same candidates."""

from collections.abc import Sequence

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from agriqa import Agriqa
from agriqa.commands.ranker import BASE_CROSS_ENCODER
from benchmarks.answers.questions import KeyedQuestion
from qa.ranking.training.pairs import candidates_for

READ = 20  # of the quotations that our features put first; reading them all takes five times as long


@torch.no_grad()
def report_rankers(app: Agriqa, questions: Sequence[KeyedQuestion]) -> None:
    """How often the first quotation meets the key, with no threshold."""
    tokenizer = AutoTokenizer.from_pretrained(BASE_CROSS_ENCODER)
    model = AutoModelForSequenceClassification.from_pretrained(BASE_CROSS_ENCODER).eval()
    snapshot = app._wiring.answerer.snapshots.current()
    ranker, met = snapshot.models.ranker, {"ours": 0, "stock cross-encoder": 0, f"any of the {READ}": 0}
    for keyed in questions:
        question, found = candidates_for(keyed.text, snapshot)
        quoted = ranker.skim(question, [each for each in found if each.evidence], snapshot.corpus())[:READ]
        if not quoted:
            continue
        texts = [each.evidence for each in quoted]
        inputs = tokenizer([question.query] * len(texts), texts, padding=True, truncation=True, return_tensors="pt")
        firsts = (
            [ranker.rank(question, quoted, snapshot.corpus())[0].evidence],
            [texts[int(model(**inputs).logits.argmax())]],
            texts,
        )
        for name, best in zip(met, firsts, strict=True):
            met[name] += any(map(keyed.is_met_by, best))
    print(
        "The first quotation meets the key: " + ", ".join(f"{name} {n / len(questions):.1%}" for name, n in met.items())
    )
