"""A link to an answer. The server keeps nothing about an asker, so the link carries the whole request."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import replace

import msgspec
from flask import url_for

from kg_builder.errors import InputError
from qa.answer import Answer
from qa.safety import is_private
from web.api import AskRequest
from web.protection import MAX_BODY
from web.question_log import whole_question


def link_to(asked: AskRequest, answer: Answer) -> str:
    """Empty for a private message, and for an answer from the asker's own text."""
    if is_private(answer.hazards) or asked.documents:
        return ""
    if asked.context and answer.entities and whole_question(answer, asked.context) == answer.question:
        # It stands alone, so whoever gets the link need not get the question before it.
        context = replace(asked.context, last="", is_waiting=False, listed=(), shown=0, among=(), amount="")
        asked = msgspec.structs.replace(asked, context=context)
    rest = {name: value for name, value in msgspec.to_builtins(asked).items() if value and name != "question"}
    packed = urlsafe_b64encode(zlib.compress(msgspec.json.encode(rest))).decode().rstrip("=") if rest else None
    return url_for("chat.page", q=answer.question, after=packed)


def linked_request(question: str, packed: str) -> AskRequest:
    try:
        unpacked = zlib.decompressobj().decompress(urlsafe_b64decode(f"{packed}=="), MAX_BODY) if packed else b"{}"
        rest = msgspec.json.decode(unpacked, type=dict)
        return msgspec.convert(rest | {"question": question, "documents": ()}, AskRequest)
    except (ValueError, zlib.error, msgspec.DecodeError, RecursionError) as error:
        raise InputError("This link was cut short or changed: ask for it again.") from error
