-- Format 1. A released format never changes: the next file takes a ledger on from here.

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
    fingerprint TEXT NOT NULL,
    facts INTEGER NOT NULL,
    links BLOB NOT NULL,
    reading BLOB NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (source, url)
) STRICT;

-- `site` is a crawls.Site as JSON.
CREATE TABLE sites (source TEXT PRIMARY KEY REFERENCES sources ON DELETE CASCADE, site BLOB NOT NULL) STRICT;

-- A crawl under way or interrupted. Its source may not exist yet. `seen` is Unix time.
CREATE TABLE staged_visits (
    source TEXT NOT NULL,
    url TEXT NOT NULL,
    outcome TEXT NOT NULL,
    detail TEXT NOT NULL,
    seen REAL NOT NULL,
    profile BLOB NOT NULL,
    links BLOB NOT NULL,
    PRIMARY KEY (source, url)
) STRICT;

CREATE TABLE staged_pages (
    source TEXT NOT NULL,
    url TEXT NOT NULL,
    content_type TEXT NOT NULL,
    etag TEXT NOT NULL,
    last_modified TEXT NOT NULL,
    digest TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    facts INTEGER NOT NULL,
    links BLOB NOT NULL,
    reading BLOB NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (source, url)
) STRICT;

-- `change` is one of the records in corrections.py, as JSON.
CREATE TABLE corrections (id INTEGER PRIMARY KEY AUTOINCREMENT, made TEXT NOT NULL, change BLOB NOT NULL) STRICT;

-- The tables below serve the admin pages. The graph does not depend on them.

CREATE TABLE admin_password (id INTEGER PRIMARY KEY CHECK (id = 1), hash TEXT NOT NULL) STRICT;

-- Nothing here says who asked. `wording` is the question without case or punctuation.
CREATE TABLE unanswered (
    wording TEXT NOT NULL,
    day TEXT NOT NULL,
    question TEXT NOT NULL,
    status TEXT NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (wording, day)
) STRICT;

CREATE TABLE feedback (
    id TEXT PRIMARY KEY,
    wording TEXT NOT NULL,
    day TEXT NOT NULL,
    question TEXT NOT NULL,
    answer TEXT NOT NULL,
    helpful INTEGER NOT NULL
) STRICT;

-- Times are Unix times. `task` and `news` are the records in web/tasks.py, as JSON.
CREATE TABLE jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    source TEXT NOT NULL,
    action TEXT NOT NULL,
    state TEXT NOT NULL,
    pid INTEGER NOT NULL,
    started REAL NOT NULL,
    ended REAL,
    task BLOB NOT NULL,
    news BLOB NOT NULL
) STRICT;

CREATE TABLE schedules (
    source TEXT PRIMARY KEY REFERENCES sources ON DELETE CASCADE,
    every_days INTEGER NOT NULL,
    due REAL NOT NULL
) STRICT;
