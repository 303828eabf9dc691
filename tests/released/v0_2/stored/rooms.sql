PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE logs (code TEXT, start INTEGER, actions BLOB, PRIMARY KEY (code, start));
INSERT INTO "logs" VALUES('DSGZ',0,X'5B31322C302C22706F6E64225D0A');
INSERT INTO "logs" VALUES('DSGZ',14,X'5B32352C312C2272C3AD6F225D0A5B33382C302C226865646765225D0A');
CREATE TABLE processes (id TEXT PRIMARY KEY, card TEXT);
INSERT INTO "processes" VALUES('a7f7945bf61e3f75','["37097 4ec0dd66d9fbeef462addf0d7c91e31d", ["27149848ff48b5a7"]]');
CREATE TABLE rooms (
        code TEXT PRIMARY KEY, owner TEXT, term INTEGER, expires REAL, log_bytes INTEGER, state TEXT
    );
INSERT INTO "rooms" VALUES('DSGZ','',1,1.79870100834608507159e+09,43,'1 3091475124 {"id":"5fd5b159","game":"lantern","fingerprint":"27149848ff48b5a7","members":[[1,"Ana","da6407ee01081020bb0857cf0114769252104be16e7cd610fd46c9c568b43fa8",0,true],[2,"Íñigo","b240e127449c04862b78b44ab1f74cadeabb1d0e00f5eff1b60125b84e6bc05e",1,true]],"leader":1,"joined":2,"chosen_seats":3,"matches":1,"seat_names":["Ana","Íñigo",""],"playing":true,"match":[3,"1a5c055be446d0a823b1ced8bcf3dfac",[39,43,"ffd547b74195377ed7871bf8"]],"problem":null}');
COMMIT;
