"""Answers farming questions from a knowledge graph, with sources.

>>> from agriqa import Agriqa
>>> Agriqa().ask("what ph do tomatoes like").status
'answered'
"""

from agriqa.api import Agriqa
from agriqa.settings import Settings
from kg_builder.errors import InputError, OperationError
from qa.answer import Answer, Context, Prediction
from qa.documents import Document

__all__ = ["Agriqa", "Answer", "Context", "Document", "InputError", "OperationError", "Prediction", "Settings"]
