"""Reading an admin form, and replying to it."""

from typing import Annotated, TypeVar

import msgspec
from flask import flash, redirect, request
from flask.typing import ResponseReturnValue
from msgspec import inspect

from web.errors import FieldError, wants_json

Form = TypeVar("Form", bound=msgspec.Struct)

Name = Annotated[str, msgspec.Meta(max_length=200)]
Text = Annotated[str, msgspec.Meta(max_length=2000)]


def read_form(shape: type[Form]) -> Form:
    """A blank field counts as missing, and runs of white space as one space. A field's `title` is its label."""
    values = {}
    for field in msgspec.structs.fields(shape):
        text = " ".join(request.form.get(field.name, "").replace("\0", "").split())
        if text or field.required:
            try:
                values[field.name] = msgspec.convert(text or msgspec.UNSET, field.type, strict=False)
            except msgspec.ValidationError as error:
                label, wanted = _described(inspect.type_info(field.type), field.name.replace("_", " ").capitalize())
                raise FieldError(f"“{label}” must be {wanted if text else 'filled in'}.", field.name) from error
    return shape(**values)


def done(message: str, address: str) -> ResponseReturnValue:
    """The page's script sends forms itself, so that a refusal leaves what was typed in place."""
    if message:
        flash(message)
    return {"location": address} if wants_json() else redirect(address, 303)


def typed_lines(field: str) -> str:
    """A text area's text, with the line breaks that `read_form` drops."""
    return "\n".join(request.form.get(field, "").replace("\0", "").rstrip().splitlines())


def _described(kind: inspect.Type, label: str) -> tuple[str, str]:
    """A field's label, and what it takes."""
    match kind:
        case inspect.Metadata():
            return _described(kind.type, (kind.extra_json_schema or {}).get("title", label))
        case inspect.UnionType():
            return _described(kind.types[0], label)
        case inspect.IntType() | inspect.FloatType():
            bounds = "" if kind.ge is None or kind.le is None else f" from {kind.ge:,} to {kind.le:,}"
            return label, f"a {'whole ' * isinstance(kind, inspect.IntType)}number{bounds}"
        case inspect.StrType(max_length=int(most)):
            return label, f"{most:,} characters or fewer"
    return label, "one of the choices on the page"
