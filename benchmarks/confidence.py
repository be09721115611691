"""Fits the confidence models to judged answers, and reports their cross-validated calibration."""

import csv
import json
from itertools import pairwise
from pathlib import Path

import click
import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_predict

from qa.confidence import WEIGHTS

BINS = (0, 0.2, 0.4, 0.6, 0.8, 1.01)


def fit(route: str) -> dict[str, float]:
    """Each row of the route's file is a model-labelled verdict on an answer, then that answer's signals."""
    with (Path(__file__).with_name("data") / f"judged_{route}.csv").open(encoding="utf-8", newline="") as file:
        (_, *names), *rows = csv.reader(file)
    verdicts, signals = np.array([row[0] for row in rows]), np.array([row[1:] for row in rows], float)
    model = LogisticRegression(C=3, max_iter=1000)
    predicted = cross_val_predict(model, signals, verdicts == "useful", cv=10, method="predict_proba")[:, 1]
    print(route)
    for low, high in pairwise(BINS):
        found = verdicts[(predicted >= low) & (predicted < high)]
        useful, wrong = ((found == verdict).sum() / max(1, len(found)) for verdict in ("useful", "wrong"))
        print(f"  confidence {low:.1f}–{high:.1f}: {len(found):4} answers, {useful:4.0%} useful, {wrong:4.0%} wrong")
    model.fit(signals, verdicts == "useful")
    weights = {"bias": model.intercept_[0], **dict(zip(names, model.coef_[0], strict=True))}
    return {name: round(float(weight), 3) for name, weight in weights.items()}


@click.command(help=__doc__)
@click.option("--write", is_flag=True, help="Replace the shipped weights.")
def main(write: bool) -> None:
    models = {route: fit(route) for route in ("attribute", "diagnosis")}
    if write:
        WEIGHTS.write_text(json.dumps(models, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
