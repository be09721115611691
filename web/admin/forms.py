"""Reading an admin form, and replying to it."""

from typing import Annotated, TypeVar

import msgspec
from flask import flash, redirect, request
from flask.typing import ResponseReturnValue

from kg_builder.errors import InputError
from web.errors import wants_json

Form = TypeVar("Form", bound=msgspec.Struct)

Name = Annotated[str, msgspec.Meta(max_length=200)]
Text = Annotated[str, msgspec.Meta(max_length=2000)]


def read_form(shape: type[Form]) -> Form:
    """A blank field counts as missing, and runs of white space as one space."""
    given = {name: text for name, value in request.form.items() if (text := " ".join(value.replace("\0", "").split()))}
    try:
        return msgspec.convert(given, shape, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(f"Check the form and send it again: {str(error).replace('$.', '')}.") from error


def done(message: str, address: str) -> ResponseReturnValue:
    """The page's script sends forms itself, so that a refusal leaves what was typed in place."""
    if message:
        flash(message)
    return {"location": address} if wants_json() else redirect(address, 303)
