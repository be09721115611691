"""Every setting, with its default. The field `home` is read from AGRIQA_HOME, and so on."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from platformdirs import user_data_path

from kg_builder.errors import InputError


@dataclass(frozen=True)
class Settings:
    home: Path = field(default_factory=lambda: user_data_path("agriqa"))
    starter: bool = True
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    contact: str = ""  # of the operator, for the crawler's User-Agent
    wikipedia_url: str = "https://en.wikipedia.org"  # or a mirror of it
    help_contact: str = ""  # whom askers should turn to when there is no answer
    crisis_line: str = ""
    place: Annotated[str, msgspec.Meta(max_length=100)] = ""  # where askers are, unless they say otherwise
    ngm: bool = True  # whether the N-Gram Machine, a patented method, may answer
    ngm_base: str = "deepset/tinyroberta-squad2"  # its pretrained features: a Hugging Face name, or a folder
    multi_hop: bool = True  # whether the multi-hop reader may answer
    reader_encoder: str = "deepset/tinyroberta-squad2"  # its pretrained encoder: a Hugging Face name, or a folder
    prediction: bool = True  # whether a model is trained on the graph to suggest missing relations
    tracking: bool = True  # whether crawls, imports, questions and the server run the tracker unasked
    neo4j_uri: str = ""
    neo4j_user: str = "neo4j"
    neo4j_password: str = field(default="", repr=False)
    neo4j_database: str = ""  # the user's home database, when empty
    read_only: bool = False  # whether to answer from Neo4j with no ledger, and never publish to it
    admin_password: str = field(default="", repr=False)
    allowed_hosts: str = ""  # names that the server answers to, with commas between
    trusted_proxy: str = ""  # address of the reverse proxy whose X-Forwarded headers are believed
    allow_private_sources: bool = False  # whether the admin pages may crawl private and loopback addresses
    requests_per_minute: Annotated[int, msgspec.Meta(ge=1)] = 600  # from one public address
    question_days: Annotated[int, msgspec.Meta(ge=0, le=36500)] = 90  # how long logged questions are kept
    console_seconds: Annotated[float, msgspec.Meta(gt=0, le=86400)] = 10
    console_rows: Annotated[int, msgspec.Meta(ge=1, le=10**7)] = 1000
    console_memory_mb: Annotated[int, msgspec.Meta(ge=128)] = 512

    @property
    def routes_off(self) -> list[str]:
        return [route for route in ("ngm", "multi_hop", "prediction") if not getattr(self, route)]

    @property
    def encoders(self) -> dict[str, str]:
        """The pretrained encoders in use, each with the field that names it."""
        return ({self.ngm_base: "ngm_base"} if self.ngm else {}) | {self.reader_encoder: "reader_encoder"}

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> "Settings":
        given = {item.name: value for item in fields(cls) if (value := environment.get(variable(item.name)))}
        try:
            return msgspec.convert(given, cls, strict=False, dec_hook=lambda _, text: Path(text).expanduser())
        except msgspec.ValidationError as error:
            problem, _, name = str(error).partition(" - at `$.")
            raise InputError(f"{variable(name.rstrip('`'))} is not valid ({problem}): see docs/settings.md.") from error

    def to_environment(self) -> dict[str, str]:
        """What gives a child process the same settings."""
        return {variable(item.name): str(getattr(self, item.name)) for item in fields(self)}


def variable(name: str) -> str:
    return f"AGRIQA_{name.upper()}"
