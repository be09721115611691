-- Format 2.

-- When backups were restored here, in Unix time, so that a crawl under way can tell that the ledger was replaced.
CREATE TABLE restores (made REAL NOT NULL) STRICT;

-- `digest` is that of a process's steps, and `tracks` a list of processes.tracking.Track as JSON.
CREATE TABLE trackings (digest TEXT PRIMARY KEY, tracker TEXT NOT NULL, tracks BLOB NOT NULL) STRICT;
