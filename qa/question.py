"""The limits on a question, checked before anything is loaded."""

from kg_builder.errors import InputError

MAX_LENGTH = 2000


def checked(question: str) -> str:
    if len(question) > MAX_LENGTH:
        raise InputError(f"The question has {len(question):,} characters: shorten it to {MAX_LENGTH:,} or fewer.")
    if not question.strip():
        raise InputError('The question is empty: ask something like "when do I sow carrots?".')
    return question.encode(errors="replace").decode().strip()  # a terminal or JSON can deliver lone surrogates
