# Put AGRIQA_NEO4J_PASSWORD and AGRIQA_ADMIN_PASSWORD in a .env file, with any other settings, then run `docker compose up`.
services:
  app:
    build: .
    restart: unless-stopped
    ports:
      - 127.0.0.1:8000:8000
    env_file:
      - {path: .env, required: false}
    environment:
      AGRIQA_HOME: /data
      AGRIQA_NEO4J_URI: bolt://neo4j:7687
      AGRIQA_NEO4J_PASSWORD: ${AGRIQA_NEO4J_PASSWORD:?choose a password of 8 or more characters for Neo4j, with no slash}
      AGRIQA_ADMIN_PASSWORD: ${AGRIQA_ADMIN_PASSWORD:?choose a password for the admin pages}
      AGRIQA_CONTACT: ${AGRIQA_CONTACT:-}
    volumes:
      - ledger:/data
    networks: [outside, graph]
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    depends_on:
      neo4j:
        condition: service_healthy
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
      interval: 30s
      start_period: 60s

  neo4j:
    image: neo4j:5.26-community
    restart: unless-stopped
    environment:
      NEO4J_AUTH: neo4j/${AGRIQA_NEO4J_PASSWORD:?choose a password of 8 or more characters for Neo4j, with no slash}
      NEO4J_server_http_enabled: "false"
      NEO4J_server_directories_import: /var/lib/neo4j/import
      NEO4J_dbms_security_allow__csv__import__from__file__urls: "false"
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_db_memory_transaction_max: 512m
      NEO4J_db_transaction_timeout: 5m
      NEO4J_server_memory_heap_max__size: 1500m
      NEO4J_server_memory_pagecache_size: 512m
    volumes:
      - graph:/data
    networks: [graph]
    security_opt: [no-new-privileges:true]
    healthcheck:
      test: [CMD-SHELL, 'NEO4J_USERNAME=neo4j NEO4J_PASSWORD="$${NEO4J_AUTH#*/}" cypher-shell "RETURN 1"']
      interval: 15s
      timeout: 15s
      start_period: 90s

networks:
  outside:
  graph:
    internal: true  # only the app reaches Neo4j, and Neo4j reaches nothing

volumes:
  ledger:
  graph:
