-- Format 2.

-- Counts the backups restored here, so that a job under way can tell that the ledger was replaced.
ALTER TABLE ledger ADD COLUMN restores INTEGER NOT NULL DEFAULT 0;

-- `digest` is that of a process's steps, and `tracks` a list of processes.tracking.Track as JSON.
CREATE TABLE trackings (digest TEXT PRIMARY KEY, tracker TEXT NOT NULL, tracks BLOB NOT NULL) STRICT;
