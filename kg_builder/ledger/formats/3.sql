-- Format 3.

-- The sources whose saved pages an earlier release read. Each is read again, and then taken off this list.
CREATE TABLE outdated (source TEXT PRIMARY KEY REFERENCES sources ON DELETE CASCADE) STRICT;
INSERT INTO outdated SELECT name FROM sources WHERE kind IN ('site', 'file');
