"""Judges an answer against the accepted ones."""

from collections.abc import Sequence

from qa.routes.multi_hop.paragraphs import key

VERDICTS = {" yes ", " no "}
SPARE_WORDS = 6


def is_right(answer: str, accepted: Sequence[str]) -> bool:
    """It says an accepted answer whole with few words more, or says most of one and nothing else."""
    said = _bare(answer)
    for wanted in map(_bare, accepted):
        extra = len(said.split()) - len(wanted.split())
        if said in VERDICTS or wanted in VERDICTS:
            if said == wanted:
                return True
        elif (wanted in said and extra <= SPARE_WORDS) or (said in wanted and len(said.split()) > -extra):
            return True
    return False


def _bare(text: str) -> str:
    return key(text).replace(" the ", " ")
