"""Lets through one Cypher statement that only reads the graph.

Neither store's read-only mode stops a query from reading files or calling procedures, and a list of bad words misses
the clauses that it has not heard of. So the query is tokenised, and wherever a clause could begin (at the start, or
after a complete value) only a known reading keyword may stand.
"""

import re
from collections.abc import Iterator, Set
from typing import NamedTuple

from kg_builder.console.records import QueryError

MAX_LENGTH = 10_000
MAX_DEPTH = 20

TOKEN = re.compile(
    r"""(?P<blank>\s+|//[^\r\n]*|/\*.*?\*/)
    | (?P<string>'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")
    | (?P<quoted>(?:`[^`\\]*`)+)
    | (?P<number>(?>0x[0-9a-fA-F]+|[0-9]+(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?)(?!\w))
    | (?P<parameter>\$(?:[^\W\d]\w*|[0-9]+)(?!\w))
    | (?P<word>[^\W\d]\w*)
    | (?P<symbol>\.\.|(?!/\*)[-+*/%^=<>!~|&,.:;()\[\]{}])
    | (?P<unknown>.)""",
    re.VERBOSE | re.DOTALL,
)
# Neo4j expands these before it parses, so \u0027 would end a string where we see none ending.
ESCAPED_ASCII = re.compile(r"\\u+00[0-7][0-9a-f]", re.IGNORECASE)


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


OPENING_CLAUSES = _words("MATCH OPTIONAL WITH UNWIND RETURN CALL")
# After one of these, a value or a pattern is due.
KEYWORDS = OPENING_CLAUSES | _words(
    "WHERE ORDER BY SKIP OFFSET LIMIT UNION ALL DISTINCT AS AND OR XOR NOT IN IS STARTS ENDS CONTAINS"
    " CASE WHEN THEN ELSE SHORTEST TRAIL ACYCLIC"
)
# These complete a value.
ENDINGS = _words("END ASC ASCENDING DESC DESCENDING")
# Refused wherever they are not plainly a name: `*` and a variable named like a keyword can hide a clause's start.
OTHER_CLAUSES = _words("CREATE MERGE INSERT SET REMOVE DELETE DETACH FOREACH LOAD COPY DROP ALTER USE SHOW TERMINATE")
# Any other dotted function is a plug-in's, and may do anything.
FUNCTION_NAMESPACES = _words("DATE DATETIME DURATION LOCALDATETIME LOCALTIME POINT TIME")
PAIRS = {"(": ")", "[": "]", "{": "}", "CASE": "END"}

READING_ONLY = "the console only reads, with MATCH, WHERE, WITH, UNWIND, RETURN, ORDER BY, SKIP, LIMIT and UNION."


class Token(NamedTuple):
    kind: str
    text: str
    offset: int


EDGE = Token("edge", "", 0)


class Statement(NamedTuple):
    text: str  # comments are blanked, so the store cannot read them differently and positions still hold
    parameters: set[str]


def reading_statement(query: str, given_parameters: Set[str] = frozenset()) -> Statement:
    if len(query) > MAX_LENGTH:
        raise QueryError(f"The query has {len(query):,} characters: shorten it to {MAX_LENGTH:,} or fewer.")
    tokens = [
        Token(match.lastgroup or "", match[0], match.start())
        for match in TOKEN.finditer(query)
        if match.lastgroup != "blank"
    ]
    if tokens and tokens[-1].text == ";":
        tokens.pop()
    if not tokens:
        raise QueryError("The query is empty: try MATCH (e:Entity) RETURN e.name LIMIT 10.")
    checks = (_unreadable(query, tokens), _too_deep(tokens), _not_reading(tokens), _unbound(tokens, given_parameters))
    for check in checks:
        for offset, problem in check:
            raise QueryError(problem, query, offset)

    text = ""
    for token in tokens:
        text += re.sub(r"[^\n]", " ", query[len(text) : token.offset]) + token.text
    return Statement(text, {token.text[1:] for token in tokens if token.kind == "parameter"})


Problems = Iterator[tuple[int, str]]


def _unreadable(query: str, tokens: list[Token]) -> Problems:
    if escape := ESCAPED_ASCII.search(query):
        yield escape.start(), f"write the character itself in place of {escape[0]}."
    if broken := re.search(r"[\x00\ud800-\udfff]", query):
        yield broken.start(), "this is not a character of text: remove it."
    for token in tokens:
        if token.text == ";":
            yield token.offset, "run one statement at a time."
        elif token.kind == "unknown":
            unclosed = token.text in "'\"`/"
            yield token.offset, "this quote or comment is not closed." if unclosed else f"{token.text!r} is not valid."


def _too_deep(tokens: list[Token]) -> Problems:
    due: list[str] = []
    for token in tokens:
        text = token.text.upper()
        if text in PAIRS:
            due.append(PAIRS[text])
        elif due and text == due[-1]:
            due.pop()
        if len(due) > MAX_DEPTH:
            yield token.offset, f"this is nested more than {MAX_DEPTH} deep: simplify it."


def _not_reading(tokens: list[Token]) -> Problems:
    if tokens[0].text.upper() not in OPENING_CLAUSES:
        yield tokens[0].offset, f"a query cannot start with {tokens[0].text[:40]}: {READING_ONLY}"
    padded = [EDGE, *tokens, EDGE]
    after_value = False
    for index, token in enumerate(tokens, 1):
        before, after = padded[index - 1].text, padded[index + 1].text
        word = token.text.upper() if token.kind == "word" else ""
        is_name = before in (".", ":") or (after == ":" and before in ("{", ","))  # a property, label or key
        if token.kind == "symbol":
            after_value = token.text in PAIRS.values()
        elif word == "CALL" and not is_name and after not in ("{", "("):
            yield token.offset, f"procedures cannot be called: {READING_ONLY}"
        elif word in OTHER_CLAUSES and not is_name:
            yield token.offset, f"{word} is not allowed: {READING_ONLY} To use it as a name, put it in backticks."
        elif word in KEYWORDS and before != "." and not (before == ":" and word not in ("CASE", "NOT")):
            after_value = False
        elif after_value and word not in ENDINGS:
            yield token.offset, f"{token.text[:40]} cannot stand here: check the syntax, and note that {READING_ONLY}"
        elif after == "(" and _is_plug_in(padded, index):
            yield token.offset, "only built-in functions can be called."
        else:
            after_value = True


def _is_plug_in(tokens: list[Token], index: int) -> bool:
    if tokens[index - 1].text != ".":
        return tokens[index].kind == "quoted"
    return tokens[index - 2].text.upper() not in FUNCTION_NAMESPACES or tokens[index - 3].text == "."


def _unbound(tokens: list[Token], given: Set[str]) -> Problems:
    for token in tokens:
        if token.kind == "parameter" and token.text[1:] not in given:
            yield token.offset, f"{token.text} has no value: add it to the parameters."
