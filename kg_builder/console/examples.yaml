# The console's examples. A test runs each on both stores.
- title: Facts about one crop
  query: |-
    MATCH (e:Entity {id: $id})-[:HAS_FACT]->(f:Fact)-[:STATED_IN]->(s:Source)
    WHERE f.other IS NULL
    RETURN f.topic AS topic, f.text AS text, f.score AS score, s.title AS source
    ORDER BY topic, score DESC
  parameters: {id: tomato}
- title: A crop's pests and diseases, as a graph
  query: |-
    MATCH (crop:Entity {id: $id})-[r:HAS_PEST|HAS_DISEASE]->(problem:Entity)
    RETURN crop, r, problem
    LIMIT 25
  parameters: {id: potato}
- title: Crops that suit an acid soil
  query: |-
    MATCH (e:Entity {kind: 'crop'})-[:HAS_FACT]->(f:Fact {measure: 'optimal_ph'})
    WHERE f.low <= $ph AND f.high >= $ph
    RETURN DISTINCT e.name AS crop, f.low AS low, f.high AS high
    ORDER BY low, crop
  parameters: {ph: 5.5}
- title: Diseases that two crops share
  query: |-
    MATCH (a:Entity {id: $first})-[:HAS_DISEASE]->(d:Entity)<-[:HAS_DISEASE]-(b:Entity {id: $second})
    RETURN d.name AS disease, d.category AS cause
    ORDER BY disease
  parameters: {first: tomato, second: potato}
- title: Pests with the most hosts
  query: |-
    MATCH (host:Entity)-[:HAS_PEST]->(pest:Entity)
    RETURN pest.name AS pest, count(host) AS hosts
    ORDER BY hosts DESC, pest
    LIMIT 15
- title: Entities by kind
  query: |-
    MATCH (e:Entity)
    RETURN e.kind AS kind, count(*) AS entities
    ORDER BY entities DESC, kind
- title: Crops with no fact on storage
  query: |-
    MATCH (e:Entity {kind: 'crop'})
    WHERE NOT EXISTS { MATCH (e)-[:HAS_FACT]->(f:Fact) WHERE f.topic = 'storage' }
    RETURN e.name AS crop
    ORDER BY crop
- title: A life cycle, with what changes at each step
  query: |-
    MATCH (:Entity {id: $id})-[:HAS_PROCESS]->(:Process)-[:HAS_STEP]->(t:Step)
    OPTIONAL MATCH (t)-[:HAS_STATE]->(x:State) WHERE x.action IS NOT NULL
    RETURN t.number AS step, t.text AS text, x.participant AS participant, x.action AS action, x.place AS place
    ORDER BY step, participant
  parameters: {id: codling-moth}
