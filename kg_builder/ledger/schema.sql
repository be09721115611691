-- Format 1. Changing a released format needs a new version and a migration in database.py.

-- `revision` counts the changes that the graph must follow.
CREATE TABLE ledger (id TEXT NOT NULL, revision INTEGER NOT NULL) STRICT;
INSERT INTO ledger VALUES (lower(hex(randomblob(8))), 0);

CREATE TABLE sources (
    name TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    location TEXT NOT NULL,
    reliability REAL NOT NULL,
    region TEXT NOT NULL,
    local INTEGER NOT NULL,
    doses_approved INTEGER NOT NULL
) STRICT;

-- A page owns its statements: `reading` is a records.Reading as JSON. `content` is compressed with zlib.
CREATE TABLE pages (
    source TEXT NOT NULL REFERENCES sources ON DELETE CASCADE,
    url TEXT NOT NULL,
    content_type TEXT NOT NULL,
    etag TEXT NOT NULL,
    last_modified TEXT NOT NULL,
    digest TEXT NOT NULL,
    retrieved TEXT NOT NULL,
    reading BLOB NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (source, url)
) STRICT;

-- `change` is one of the records in corrections.py, as JSON.
CREATE TABLE corrections (id INTEGER PRIMARY KEY AUTOINCREMENT, made TEXT NOT NULL, change BLOB NOT NULL) STRICT;
