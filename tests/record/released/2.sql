-- A record as version 2 wrote it. Never edit this: every later release must open it.
PRAGMA application_id = 1330792260;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE events (
            seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, room TEXT NOT NULL, kind TEXT NOT NULL, at REAL NOT NULL,
            alarm_id TEXT, body TEXT NOT NULL);
INSERT INTO "events" VALUES(1,'a1','OR 1','alarm',1893484800.0,NULL,'{"event": "alarm", "time": 0, "camera": "OR 1", "utc": "2030-01-01T08:00:00.000+00:00", "track": 1, "label": "no_mask", "box": [1, 2, 3, 4], "id": "a1", "format": 1, "machine": "block-a"}');
INSERT INTO "events" VALUES(2,'r1','OR 1','reminder',1893484860.0,'a1','{"event": "reminder", "time": 0, "camera": "OR 1", "utc": "2030-01-01T08:01:00.000+00:00", "track": 1, "label": "no_mask", "box": [1, 2, 3, 4], "id": "r1", "alarm_id": "a1", "format": 1, "machine": "block-a"}');
INSERT INTO "events" VALUES(3,'c1','OR 1','cleared',1893484890.0,'a1','{"event": "cleared", "time": 0, "camera": "OR 1", "utc": "2030-01-01T08:01:30.000+00:00", "track": 1, "label": "no_mask", "box": [1, 2, 3, 4], "reason": "masked", "id": "c1", "alarm_id": "a1", "format": 1, "machine": "block-a"}');
INSERT INTO "events" VALUES(4,'f1','OR 1','fault',1893499200.0,NULL,'{"event": "fault", "time": 0, "camera": "OR 1", "utc": "2030-01-01T12:00:00.000+00:00", "reason": "the picture is dark", "id": "f1", "format": 1, "machine": "block-a"}');
INSERT INTO "events" VALUES(5,'f2','OR 1','recovered',1893502800.0,NULL,'{"event": "recovered", "time": 0, "camera": "OR 1", "utc": "2030-01-01T13:00:00.000+00:00", "id": "f2", "format": 1, "machine": "block-a"}');
INSERT INTO "events" VALUES(6,'a2','OR 1','alarm',1893542390.0,NULL,'{"event": "alarm", "time": 0, "camera": "OR 1", "utc": "2030-01-01T23:59:50.000+00:00", "track": 1, "label": "no_mask", "box": [1, 2, 3, 4], "id": "a2", "format": 1, "machine": "block-a"}');
INSERT INTO "events" VALUES(7,'c2','OR 1','cleared',1893542420.0,'a2','{"event": "cleared", "time": 0, "camera": "OR 1", "utc": "2030-01-02T00:00:20.000+00:00", "track": 1, "label": "no_mask", "box": [1, 2, 3, 4], "reason": "left", "id": "c2", "alarm_id": "a2", "format": 1, "machine": "block-a"}');
INSERT INTO "events" VALUES(8,'a3','=Quirófano <i>2</i> [bold]','alarm',1893491955.0,NULL,'{"event": "alarm", "time": 0, "camera": "=Quir\u00f3fano <i>2</i> [bold]", "utc": "2030-01-01T09:59:15.000+00:00", "track": 1, "label": "no_mask", "box": [1, 2, 3, 4], "id": "a3", "format": 1, "machine": "block-a"}');
CREATE TABLE evidence (
            id TEXT PRIMARY KEY, room TEXT NOT NULL, at REAL NOT NULL, kind TEXT NOT NULL, faces TEXT NOT NULL,
            bytes INTEGER NOT NULL, jpeg BLOB NOT NULL, mp4 BLOB);
INSERT INTO "evidence" VALUES('a1','OR 1',1893484800.0,'alarm','[{"box": [1, 2, 3, 4], "label": "no_mask", "score": 0.9}]',7,X'FFD8FFD9',X'6D7034');
CREATE TABLE gaps (began REAL NOT NULL, ended REAL NOT NULL, PRIMARY KEY (began, ended));
CREATE TABLE outbox (
            event_id TEXT NOT NULL REFERENCES events (id) ON DELETE CASCADE, output TEXT NOT NULL,
            PRIMARY KEY (event_id, output));
INSERT INTO "outbox" VALUES('a3','mqtt');
CREATE TABLE rooms (
            name TEXT PRIMARY KEY, alive_at REAL NOT NULL, keep_s REAL NOT NULL, snapshot_keep_s REAL NOT NULL,
            outputs TEXT NOT NULL, memory TEXT, evidence_keep_s REAL, evidence_bytes INTEGER);
INSERT INTO "rooms" VALUES('OR 1',1893747600.0,7776000.0,604800.0,'["mqtt"]','{"override":{"armed_until":1893812400.0,"paused_as":"snoozed","paused_until":0.0},"zones":{"ignore":[[[0.0,0.0],[0.5,0.0],[0.0,0.5]]],"require":[]},"configured_zones":{"ignore":[],"require":[]}}',NULL,NULL);
INSERT INTO "rooms" VALUES('=Quirófano <i>2</i> [bold]',1893492000.0,7776000.0,604800.0,'["mqtt"]',NULL,NULL,NULL);
CREATE TABLE snapshots (
            event_id TEXT PRIMARY KEY REFERENCES events (id) ON DELETE CASCADE, jpeg BLOB NOT NULL);
INSERT INTO "snapshots" VALUES('a1',X'FFD8FFD9');
CREATE TABLE spans (
            room TEXT NOT NULL, began REAL NOT NULL, ended REAL NOT NULL, state TEXT NOT NULL, masked_s REAL, bare_s REAL,
            PRIMARY KEY (room, began));
INSERT INTO "spans" VALUES('OR 1',1893481200.0,1893499200.0,'watched',NULL,NULL);
INSERT INTO "spans" VALUES('OR 1',1893499200.0,1893502800.0,'blind',NULL,NULL);
INSERT INTO "spans" VALUES('OR 1',1893502800.0,1893524400.0,'disarmed',NULL,NULL);
INSERT INTO "spans" VALUES('OR 1',1893524400.0,1893549600.0,'watched',NULL,NULL);
INSERT INTO "spans" VALUES('OR 1',1893744000.0,1893747600.0,'watched',900.0,100.0);
INSERT INTO "spans" VALUES('=Quirófano <i>2</i> [bold]',1893484800.0,1893492000.0,'watched',NULL,NULL);
CREATE TABLE verdicts (id TEXT PRIMARY KEY, verdict TEXT NOT NULL, cause TEXT, given_at REAL NOT NULL);
INSERT INTO "verdicts" VALUES('a1','true',NULL,1893747600.0);
CREATE INDEX events_by_room ON events (room, at);
CREATE INDEX events_by_alarm ON events (alarm_id) WHERE alarm_id IS NOT NULL;
CREATE INDEX events_by_time ON events (at);
CREATE INDEX events_by_kind ON events (kind, at);
CREATE INDEX evidence_by_room ON evidence (room, at, bytes);
COMMIT;
