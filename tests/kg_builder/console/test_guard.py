import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg_builder.console.guard import MAX_DEPTH, MAX_LENGTH, reading_statement
from kg_builder.console.records import QueryError


@pytest.mark.parametrize(
    "query",
    [
        "match (e:Entity) return e.name limit 3;",
        "MATCH (f:Fact) WHERE f.text CONTAINS 'create; DELETE // set' RETURN f",
        r'RETURN "it\"s LOAD CSV", "caf\u00e9", "C:\\users"',
        "RETURN 1 // then DROP it",
        "MATCH /* CREATE */ (n) RETURN n.set, n.end, {delete: 1, load: 2}, n.name AS `merge`",
        "MATCH (a:Entity)-[r:IS_A|HAS_PEST*1..3]->(b) WHERE NOT (a)--() AND b.x IS NOT NULL RETURN DISTINCT b",
        "MATCH (e) OPTIONAL MATCH (e)-->(f) WITH e, count(*) AS n ORDER BY n DESC, e.id SKIP 1 LIMIT 2 RETURN *",
        "UNWIND [1, 2.5e3] AS x RETURN CASE WHEN x > 1 THEN 'a' ELSE 'b' END AS y UNION ALL RETURN 'c' AS y",
        "MATCH (e) WHERE EXISTS { MATCH (e)-->() } AND e.name STARTS WITH 'टमा' RETURN COUNT { (e)--() }",
        "RETURN [x IN range(1, 3) WHERE x > 1 | x * 2][0..size([1])], all(x IN [1] WHERE x = 1), {a: NOT true}",
        "MATCH (e) CALL (e) { MATCH (e)-->(f) RETURN f } RETURN duration.between(date(), date())",
    ],
)
def test_lets_a_reading_query_through(query):
    assert reading_statement(query).text.split()[0] == query.split()[0]


@pytest.mark.parametrize(
    ("query", "culprit"),
    [
        ("CREATE (:Entity)", "CREATE"),
        ("MATCH (n) DETACH DELETE n", "DETACH"),
        ("MATCH (n) sEt n.x = 1", "sEt"),
        ("MATCH (n) WITH * MERGE (m)", "MERGE"),
        ("MATCH (n) CALL { CREATE (m) } RETURN n", "CREATE"),
        ("MATCH (n)/**/REMOVE/**/n.x", "REMOVE"),
        ("RETURN 1 // x\rCREATE (n)", "CREATE"),
        ("LOAD FROM 'scratch.csv' RETURN *", "LOAD"),
        ("WITH 1 AS and LOAD CSV FROM 'scratch.csv' AS row RETURN row", "LOAD"),
        ("COPY (RETURN 1) TO 'scratch.csv'", "COPY"),
        ("EXPORT DATABASE 'scratch'", "EXPORT"),
        ("MATCH (n) SOMEFUTURECLAUSE n", "SOMEFUTURECLAUSE"),
        ("CALL timeout=0", "CALL"),
        ("WITH 1 AS x CALL `db`.labels() YIELD label RETURN label", "CALL"),
        ("SHOW TRANSACTIONS", "SHOW"),
        ("RETURN plugin.run('x')", "run"),
        ("RETURN plugin.date.run('x')", "run"),
        ("RETURN `plugin.run`('x')", "`plugin"),
        ("RETURN 1; RETURN 2", ";"),
        (r"RETURN 'a\u0027 CREATE (n) //'", r"\u0027"),
        ("UNWIND [1] AS x WITH x LIMIT 1CREATE (n)", "1CREATE"),
        ("RETURN 'open", "'open"),
        ("RETURN 1 /* open", "/*"),
        ("RETURN '\0'", "\0"),
        ("RETURN $missing", "$missing"),
    ],
)
def test_refuses_anything_else_and_points_at_it(query, culprit):
    with pytest.raises(QueryError) as refusal:
        reading_statement(query)
    assert query[refusal.value.offset :].startswith(culprit)


@pytest.mark.parametrize("opening", ["(", "[", "(n.end + ", "CASE WHEN true THEN "])
def test_refuses_deep_nesting(opening):
    with pytest.raises(QueryError, match="nested"):
        reading_statement("RETURN " + opening * (MAX_DEPTH + 1))


@pytest.mark.parametrize(("query", "reason"), [(" // nothing", "empty"), ("RETURN 1" + " " * MAX_LENGTH, "shorten")])
def test_refuses_an_empty_or_overlong_query(query, reason):
    with pytest.raises(QueryError, match=reason):
        reading_statement(query)


def test_a_refusal_names_its_line_and_column():
    with pytest.raises(QueryError, match="Line 2, column 3: SET is not allowed"):
        reading_statement("MATCH (n)\n  SET n.x = 1")


def test_comments_never_reach_the_store_and_positions_hold():
    assert reading_statement("RETURN /* a\nb */ $x // c", {"x", "y"}) == ("RETURN     \n     $x", {"x"})


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\\")))
def test_any_text_is_harmless_inside_a_string(text):
    query = "RETURN '" + text.replace("'", "\\'") + "'"
    assert reading_statement(query).text == query
