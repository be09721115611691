"""Every setting, with its default. The field `home` is read from AGRIQA_HOME, and so on."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path

import msgspec
from platformdirs import user_data_path

from kg_builder.errors import InputError


@dataclass(frozen=True)
class Settings:
    home: Path = field(default_factory=lambda: user_data_path("agriqa"))
    starter: bool = True
    contact: str = ""  # of the operator, for the crawler's User-Agent
    help_contact: str = ""  # whom askers should turn to when there is no answer
    neo4j_uri: str = ""
    neo4j_user: str = "neo4j"
    neo4j_password: str = field(default="", repr=False)
    admin_password: str = field(default="", repr=False)

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> "Settings":
        given = {item.name: value for item in fields(cls) if (value := environment.get(variable(item.name)))}
        try:
            return msgspec.convert(given, cls, strict=False, dec_hook=lambda _, text: Path(text).expanduser())
        except msgspec.ValidationError as error:
            problem, _, name = str(error).partition(" - at `$.")
            raise InputError(f"{variable(name.rstrip('`'))} is not valid ({problem}): see docs/settings.md.") from error


def variable(name: str) -> str:
    return f"AGRIQA_{name.upper()}"
