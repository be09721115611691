"""Tags each word of a question as the head of a description, its clue, or the rest."""

from itertools import groupby

from kg_builder.pretrained.encoder import PretrainedEncoder
from language.models.loading import Array, Network, softmax
from qa.routes.multi_hop.description import PIECE, Description, Part

LEAST_PROBABILITY = 0.35  # a long plain question often has some split, but never a sure one
LONGEST_QUESTION = 300  # characters


class Splitter:
    def __init__(self, encoder: PretrainedEncoder, tagger: Network) -> None:
        self._encoder, self._tagger = encoder, tagger

    def split(self, question: str) -> Description | None:
        """None for a question that names its subject."""
        if len(question) > LONGEST_QUESTION:
            return None
        chances = softmax(self._tagger(states=word_states(self._encoder, question)[None])[0][0])
        parts = _with_one_head([Part(part) for part in chances.argmax(1).tolist()], chances[:, Part.HEAD].tolist())
        found = Description(tuple(PIECE.findall(question)), parts, float(chances.max(1).prod()))
        return found if found.is_whole and found.probability >= LEAST_PROBABILITY else None


def word_states(encoder: PretrainedEncoder, question: str) -> Array:
    """Those of each word's last token, halfway up the encoder."""
    tokens = encoder.tokenizer.encode(question)
    lasts = [tokens.char_to_token(piece.end() - 1) or 0 for piece in PIECE.finditer(question)]
    return encoder.encode(tokens, encoder.depth // 2)[lasts]


def _with_one_head(parts: list[Part], chances: list[float]) -> tuple[Part, ...]:
    """A clue may lie inside the head, as in "the late blight pathogen"; the rest of the question may not."""
    runs = [list(run) for is_rest, run in groupby(range(len(parts)), lambda n: parts[n] == Part.REST) if not is_rest]
    best = max(runs, key=lambda run: sum(chances[n] for n in run), default=[])
    return tuple(Part.REST if part == Part.HEAD and n not in best else part for n, part in enumerate(parts))
