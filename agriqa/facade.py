"""What the parts of the Python API share."""

from typing import Self

from agriqa.settings import Settings
from agriqa.wiring import Wiring


class Facade:
    """Only documented methods are public. The commands, tests and benchmarks reach further through `_wiring`."""

    def __init__(self, settings: Settings | None = None) -> None:
        self._wiring = Wiring(settings or Settings.from_environment())

    @property
    def settings(self) -> Settings:
        return self._wiring.settings

    def close(self) -> None:
        self._wiring.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
