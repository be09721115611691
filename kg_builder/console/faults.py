"""A store's complaint about a query, in an operator's words."""

import re

from kg_builder.console.records import QueryError

SEE_SCHEMA = "check it against the schema"
NARROW = "narrow it with WHERE or LIMIT"

# What Ladybug or Neo4j says, and what we say for it. The first that fits is taken.
_REWORDINGS = {
    r"Buffer manager exception|bad_alloc|MemoryPoolOutOfMemory|MemoryLimit|OutOfMemory": (
        f"The query needed more memory than the store allows, and was stopped: {NARROW}."
    ),
    r"TransactionTimedOut": f"The query ran for too long, and was stopped: {NARROW}.",
    r"(?:mismatched|extraneous) input '<EOF>'|Invalid input ''": "The query ends too soon: finish its last clause.",
    r"Parser exception|Invalid input '": "This is not valid Cypher: check the commas, brackets and keywords here.",
    r"Table (\S+) does not exist": rf"There is no node label or relationship type \1: {SEE_SCHEMA}.",
    r"Cannot find property (\S+) for (\S+?)\.?$": rf"\2 has no property \1: {SEE_SCHEMA}.",
    r"function (\S+) does not exist|Unknown function '(.+?)'": r"This store has no function \1\2: check its spelling.",
    r"Variable `?(\S+?)`? (?:is not in scope|not defined)": r"\1 is not defined: name it in MATCH and WITH.",
    r"Divide by zero|/ by zero": "The query divides by zero.",
}
_ORIGIN = re.compile(r"^[A-Z][\w ]* exception: ")


def query_error(message: str, query: str = "", offset: int | None = None, code: str = "") -> QueryError:
    message = " ".join(message.split())
    for pattern, wording in _REWORDINGS.items():
        if found := re.search(pattern, f"{code} {message}"):
            return QueryError(found.expand(wording), query, offset)
    return QueryError(f"The store cannot run this query. It says: {_ORIGIN.sub('', message)}", query, offset)
