"""The tracker: steps in, tracks out. Importing this module loads no model."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from kg_builder.pretrained.hub import base_folder
from kg_builder.processes.steps import checked
from kg_builder.processes.tracking import Tracking

if TYPE_CHECKING:
    from kg_builder.processes.models import Model

SHIPPED = Path(__file__).with_name("model")


class Tracker:
    """Threads may share one."""

    def __init__(self, model: "Model") -> None:
        self.model = model

    @classmethod
    def load(cls, encoder_name: str, folder: Path = SHIPPED) -> "Tracker":
        from kg_builder.pretrained.encoder import PretrainedEncoder
        from kg_builder.processes.models import Model

        return cls(Model(PretrainedEncoder.shared(base_folder(encoder_name)), folder))

    def track(self, steps: Sequence[str], participants: Sequence[str] = ()) -> Tracking:
        """With no participants it finds them, and may find none.

        One that the text never names is somewhere unknown throughout, with a confidence of 0.
        """
        steps, participants = checked(steps, participants)
        return Tracking(steps, tuple(self.model.tracks(steps, participants)))
