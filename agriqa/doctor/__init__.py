"""What `agriqa doctor` checks. No check writes anything, and one that fails does not stop the rest."""

from collections.abc import Callable
from dataclasses import replace

from agriqa.doctor import data, models, system
from agriqa.doctor.finding import Finding
from agriqa.logs import without_secrets
from agriqa.settings import Settings
from kg_builder.graph.store import Store
from kg_builder.knowledge_base import LEDGER_FILE
from kg_builder.vocabulary import Vocabulary

__all__ = ["Finding", "examine"]


def examine(settings: Settings, open_store: Callable[[Vocabulary], Store]) -> list[Finding]:
    ledger = settings.home / LEDGER_FILE
    lacking = list(system.check_system(is_embedded=not settings.neo4j_uri))
    findings = [
        *data.check_folder(settings.home),
        *(lacking or [*data.check_ledger(ledger), data.check_graph(ledger, open_store)]),  # or sound files look damaged
        *models.check_own_models(settings.home),
        *(models.check_encoder(name, setting) for name, setting in settings.encoders.items()),
    ]
    return [replace(finding, detail=without_secrets(finding.detail)) for finding in findings]
