"""Keeps a question to the one route that the asker chose."""

from collections.abc import Collection
from dataclasses import replace
from typing import get_args

from kg_builder.errors import InputError
from qa.answer import Route
from qa.pairing import Request
from qa.reply import Reply


def check_route(route: str | None, turned_off: Collection[str]) -> None:
    if route is not None and route not in get_args(Route):
        raise InputError(f"There is no route {route!r}: choose one of {', '.join(get_args(Route))}.")
    if route and route in turned_off:
        raise InputError(f"The {route} route is turned off: choose another, or set AGRIQA_{route.upper()}=1.")


def steered(request: Request, route: Route | None) -> Request:
    """The model's flags choose between the graph's routes, so forcing a route sets them."""
    intent = request.intent
    if route == "diagnosis":
        intent = replace(intent, has_signs=True, probabilities={**intent.probabilities, "symptoms": 1.0})
        return replace(request, topics=("symptoms",), intent=intent)
    if route == "attribute":
        return replace(request, intent=replace(intent, has_signs=False))
    if route == "logical_form":
        return replace(request, intent=replace(intent, selects=True))
    return request


def kept_to(route: Route | None, reply: Reply) -> Reply:
    if route in (None, reply.route) or reply.status != "answered":
        return reply
    return Reply("no_data", (f"The {route} route has no answer to this.",))
