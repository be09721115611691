"""Fits the confidence model to judged answers, and reports its cross-validated calibration."""

import csv
import json
from pathlib import Path

import click
import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_predict

from qa.confidence import WEIGHTS

JUDGED = Path(__file__).with_name("data") / "judged_signals.csv"  # a model-labelled verdict, then the answer's signals
MOST_WRONG = 0.04
BINS = (0, 0.2, 0.4, 0.6, 0.8, 1.01)


@click.command(help=__doc__)
@click.option("--write", is_flag=True, help="Replace the shipped weights.")
def main(write: bool) -> None:
    with JUDGED.open(encoding="utf-8", newline="") as file:
        (_, *names), *rows = csv.reader(file)
    verdicts, signals = np.array([row[0] for row in rows]), np.array([row[1:] for row in rows], float)
    model = LogisticRegression(C=3, max_iter=1000)
    predicted = cross_val_predict(model, signals, verdicts == "useful", cv=10, method="predict_proba")[:, 1]
    for low, high in zip(BINS, BINS[1:], strict=False):
        found = verdicts[(predicted >= low) & (predicted < high)]
        print(
            f"confidence {low:.1f}–{high:.1f}: {len(found):4} answers, {_share(found, 'useful'):.0%} useful, {_share(found, 'wrong'):.0%} wrong"
        )

    threshold = next(cut for cut in np.arange(0, 1, 0.01) if _share(verdicts[predicted >= cut], "wrong") <= MOST_WRONG)
    kept = predicted >= threshold
    print(f"a threshold of {threshold:.2f} keeps {kept[verdicts == 'useful'].mean():.0%} of the useful answers")
    if write:
        model.fit(signals, verdicts == "useful")
        weights = {"threshold": threshold, "bias": model.intercept_[0], **dict(zip(names, model.coef_[0], strict=True))}
        WEIGHTS.write_text(json.dumps({k: round(float(v), 3) for k, v in weights.items()}, indent=1), encoding="utf-8")


def _share(verdicts: np.ndarray, verdict: str) -> float:
    return float((verdicts == verdict).sum() / max(1, len(verdicts)))


if __name__ == "__main__":
    main()
