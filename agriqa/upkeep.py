"""The part of the Python API that looks after an installation. It works when the ledger itself cannot be opened."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from agriqa.facade import Facade
from agriqa.settings import variable
from kg_builder.errors import InputError

if TYPE_CHECKING:
    from agriqa.doctor import Finding


class Upkeep(Facade):
    def backup(self, target: str | Path) -> Path:
        """Copies the ledger to a new file, or to a dated one in a folder, and returns its path."""
        from kg_builder.ledger.backups import back_up

        return back_up(self._ledger_file, Path(target))

    def restore(self, backup: str | Path, *, take_over: bool = False) -> Path | None:
        """Replaces the ledger and publishes. Returns where the old ledger is kept, if there was one."""
        from kg_builder.collecting.restoring import restore_ledger
        from kg_builder.starter_guide import sync_starter_guide
        from kg_builder.vocabulary import farm_vocabulary

        if self.settings.read_only:
            raise InputError("AGRIQA_READ_ONLY is set, so nothing can be restored here: unset it.")
        self._wiring.make_home()
        with closing(self._wiring.open_store(farm_vocabulary())) as store:
            kept = restore_ledger(self._ledger_file, Path(backup), store, take_over)
        sync_starter_guide(
            self._wiring.knowledge.ledger, self._wiring.knowledge.vocabulary, wanted=self.settings.starter
        )
        self._wiring.knowledge.publish(take_over=take_over)
        return kept

    def doctor(self) -> "list[Finding]":
        """Checks the data folder, the ledger, the store and the models, and changes nothing."""
        from agriqa.doctor import examine

        return examine(self.settings, self._wiring.open_store)

    def download(self, *, again: bool = False) -> list[Path]:
        """Fetches the pretrained encoders that are missing, after which nothing needs a network."""
        from kg_builder.pretrained.hub import base_folder

        encoders = self.settings.encoders
        return [base_folder(name, variable(setting), again=again) for name, setting in encoders.items()]

    @property
    def _ledger_file(self) -> Path:
        from kg_builder.knowledge_base import LEDGER_FILE

        return self.settings.home / LEDGER_FILE
