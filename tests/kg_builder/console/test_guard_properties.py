"""Properties of the console's guard. No query here reaches a store."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg_builder.console.guard import reading_statement
from kg_builder.console.records import QueryError

READING = [
    "MATCH (e:Entity {name: 'set'})-[r:IS_A*1..2]->(p)",
    "OPTIONAL MATCH (e)-->(f) WHERE f.text CONTAINS 'create // x' AND NOT f.low IS NULL",
    "WITH *",
    "WITH e, count(*) AS `delete` ORDER BY e.set DESC LIMIT 3",
    "WITH e, CASE WHEN e.load > 1 THEN {copy: 1} ELSE [1.5e3] END AS x",
    'UNWIND ["a\\"", \'/*\'] AS y',
    "CALL { MATCH (n) RETURN n }",
]
OTHER = [
    "CREATE (n)",
    "MERGE (n:Entity)",
    "SET e.name = 1",
    "REMOVE e.name",
    "DETACH DELETE e",
    "FOREACH (x IN [1] | SET e.a = x)",
    "LOAD CSV FROM 'a.csv' AS row",
    "LOAD FROM 'a.csv'",
    "COPY Entity TO 'a.csv'",
    "CALL db.labels()",
    "CALL timeout = 0",
    "CALL { CREATE (n) }",
    "USE other",
    "; RETURN 1",
]
PIECES = [*"()[]{}.,:;*'\"`\\/$1e\n\r\0 ", "//", "/*", "*/", "\\u0027", "RETURN ", "MATCH ", "CASE ", " END", " SET "]

gaps = st.lists(
    st.sampled_from([" ", "\n", "\t", "\u00a0", "/* ' */", "// `\n", "/**/", "//\r"]), min_size=1, max_size=3
)
clauses = st.lists(st.sampled_from(READING), max_size=4)
spellings = st.sampled_from([str.upper, str.lower, str.title])


@given(clauses, gaps)
def test_reading_clauses_pass_in_any_order_and_spacing(chosen, gap):
    query = "".join(gap).join([*chosen, "RETURN 1"])
    text = reading_statement(query).text
    assert len(text) == len(query) and text.split() == " ".join([*chosen, "RETURN 1"]).split()


@given(clauses, st.sampled_from(OTHER), clauses, gaps, spellings)
def test_any_other_clause_is_refused_wherever_it_stands(before, other, after, gap, spell):
    with pytest.raises(QueryError):
        reading_statement("".join(gap).join([*before, *spell(other).split(), *after, "RETURN 1"]))


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text(max_size=30))
def test_any_text_is_refused_at_a_place_in_it_or_passes_again_as_it_was_sent(rest):
    query, statement = f"RETURN {rest}", None
    try:
        statement = reading_statement(query)
    except QueryError as error:
        assert 0 <= error.offset < len(query)
    if statement:
        assert reading_statement(statement.text) == statement
