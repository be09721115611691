"""Sources."""

from flask import Blueprint, redirect
from flask.typing import ResponseReturnValue

pages = Blueprint("sources", __name__)


@pages.get("")
def page() -> ResponseReturnValue:
    return redirect("/admin/corrections")
