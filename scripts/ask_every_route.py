"""Run by check-plain-install."""

import sys
from importlib.util import find_spec
from typing import get_args

from agriqa import Agriqa, Document
from qa.answer import Route

NOTES = [
    Document("Tungro", "Tungro is a disease of rice. It is spread by the green leafhopper."),
    Document("Green leafhopper", "The green leafhopper is an insect. Females lay their eggs in the leaf sheath."),
    Document("Diary", "The north gate was mended by Ilse Quennevaux in March."),
]
QUESTIONS = {
    "attribute": ("what soil pH do tomatoes like?", ()),
    "diagnosis": ("my hen is sneezing", ()),
    "logical_form": ("which crops are taller than 5 feet?", ()),
    "process": ("where does the fall armyworm pupate?", ()),
    "prediction": ("what pests might kohlrabi get?", ()),
    "calculation": ("how much seed do I need for 2 acres of wheat?", ()),
    "passage": ("who mended the north gate?", NOTES),
    "ngm": ("who mended the north gate?", NOTES),
    "multi_hop": ("where does the insect that spreads tungro lay its eggs?", NOTES),
}

faults = [f"{name} is installed" for name in ("torch", "transformers", "pytest", "mypy", "ruff") if find_spec(name)]
faults += [f"no question is for {route}" for route in set(get_args(Route)) - {"none", *QUESTIONS}]
with Agriqa() as app:
    for route, (question, documents) in QUESTIONS.items():
        answer = app.ask(question, documents=documents, route=route)
        print(f"{route}: {answer.text.splitlines()[0]}")
        faults += [f"{route} did not answer"] * ((answer.status, answer.route) != ("answered", route))
    faults += ["the tracker found nothing"] * (not app.track("The moth lays eggs. The eggs hatch into larvae.").tracks)
sys.exit("; ".join(faults) or None)
