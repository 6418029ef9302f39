BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE games (
	number INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	creator TEXT NOT NULL, 
	setup TEXT NOT NULL, 
	players TEXT NOT NULL, 
	moves TEXT NOT NULL, 
	played INTEGER NOT NULL, 
	resets BIGINT NOT NULL, 
	forfeit TEXT, 
	proposal TEXT, 
	rematch_id TEXT, 
	deadline BIGINT, 
	version BIGINT NOT NULL, 
	created_at BIGINT NOT NULL, 
	updated_at BIGINT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "games" VALUES(1,'4ylYO9DVBeAGYyv8pv06UQ','e82bca6aa4c466f403391c5cfe6984ae','{"rows":3,"columns":3,"win_length":3,"seed":1,"think_ms":300,"allow_undo":true,"move_seconds":null}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"e82bca6aa4c466f403391c5cfe6984ae","invite":null},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null}]','[[0,null],[4,"minimax"],[1,null],[2,"block"]]',2,0,NULL,NULL,NULL,NULL,4,1798186306055,1798186306073);
INSERT INTO "games" VALUES(2,'UZwdaAs_qjJ-krH4JFkSjw','e82bca6aa4c466f403391c5cfe6984ae','{"rows":3,"columns":3,"win_length":3,"seed":3003257905402316,"think_ms":300,"allow_undo":true,"move_seconds":null}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"e82bca6aa4c466f403391c5cfe6984ae","invite":null},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null}]','[[0,null],[4,"minimax"],[1,null],[2,"block"],[3,null],[6,"win"]]',6,0,NULL,NULL,NULL,NULL,4,1798186306077,1798186306091);
INSERT INTO "games" VALUES(3,'KOA2l9D4dk-3DjfefSDmxQ','e82bca6aa4c466f403391c5cfe6984ae','{"rows":3,"columns":3,"win_length":3,"seed":8435841550092798,"think_ms":300,"allow_undo":true,"move_seconds":null}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"e82bca6aa4c466f403391c5cfe6984ae","invite":null},{"mark":"O","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"e82bca6aa4c466f403391c5cfe6984ae","invite":null}]','[[0,null],[4,null],[8,null],[1,null],[7,null],[6,null],[2,null],[5,null],[3,null]]',9,0,NULL,NULL,NULL,NULL,1,1798186306095,1798186306095);
INSERT INTO "games" VALUES(4,'0xdzWi-WJtJODAGCsAz5hA','e82bca6aa4c466f403391c5cfe6984ae','{"rows":3,"columns":3,"win_length":3,"seed":5674284760344002,"think_ms":300,"allow_undo":true,"move_seconds":null}','[{"mark":"X","kind":"bot","name":null,"difficulty":"easy","strategy":["random"],"session":null,"invite":null},{"mark":"O","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"e82bca6aa4c466f403391c5cfe6984ae","invite":null}]','[[2,"random"]]',1,1,NULL,NULL,NULL,NULL,2,1798186306099,1798186306101);
INSERT INTO "games" VALUES(5,'mhFZ08ne_qGmhoyWYrQ_hg','e82bca6aa4c466f403391c5cfe6984ae','{"rows":15,"columns":15,"win_length":5,"seed":4417640221415022,"think_ms":50,"allow_undo":false,"move_seconds":null}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"e82bca6aa4c466f403391c5cfe6984ae","invite":null},{"mark":"O","kind":"bot","name":null,"difficulty":"hard","strategy":["win","block","heuristic"],"session":null,"invite":null}]','[[112,null],[127,"heuristic"]]',2,0,NULL,NULL,NULL,NULL,2,1798186306107,1798186306111);
INSERT INTO "games" VALUES(6,'8rTLAn7OiEXb1iLB-Us1Hw','e82bca6aa4c466f403391c5cfe6984ae','{"rows":4,"columns":7,"win_length":3,"seed":3273960569899312,"think_ms":300,"allow_undo":true,"move_seconds":null}','[{"mark":"🐱","kind":"human","name":"O''Neil \"%s\"","difficulty":null,"strategy":null,"session":"e82bca6aa4c466f403391c5cfe6984ae","invite":null},{"mark":"X","kind":"bot","name":null,"difficulty":"medium","strategy":["win","block","random"],"session":null,"invite":null},{"mark":"O","kind":"bot","name":null,"difficulty":null,"strategy":["fork","random"],"session":null,"invite":null}]','[[0,null],[4,"random"],[27,"random"]]',3,0,NULL,NULL,NULL,NULL,2,1798186306115,1798186306118);
INSERT INTO "games" VALUES(7,'AmJsKd_LuW4QwOw3zgV3-w','e82bca6aa4c466f403391c5cfe6984ae','{"rows":3,"columns":3,"win_length":3,"seed":5092117468420404,"think_ms":300,"allow_undo":true,"move_seconds":null}','[{"mark":"X","kind":"bot","name":null,"difficulty":null,"strategy":["center","first_empty"],"session":null,"invite":null},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null}]','[[4,"center"]]',1,0,NULL,NULL,NULL,NULL,2,1798186306122,1798186306125);
INSERT INTO "games" VALUES(8,'qc2fqF74o1RMmGXg5v4Ygw','e82bca6aa4c466f403391c5cfe6984ae','{"rows":3,"columns":3,"win_length":3,"seed":1208838416253410,"think_ms":300,"allow_undo":true,"move_seconds":null}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"e82bca6aa4c466f403391c5cfe6984ae","invite":null},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null}]','[]',0,0,'{"seat":0,"reason":"resignation"}',NULL,'GRUfH8j03y0G9y7-1paFrw',NULL,3,1798186306127,1798186306148);
INSERT INTO "games" VALUES(9,'GRUfH8j03y0G9y7-1paFrw','e82bca6aa4c466f403391c5cfe6984ae','{"rows":3,"columns":3,"win_length":3,"seed":1459284725075793,"think_ms":300,"allow_undo":true,"move_seconds":null}','[{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null},{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"e82bca6aa4c466f403391c5cfe6984ae","invite":null}]','[[4,"minimax"]]',1,0,NULL,NULL,NULL,NULL,1,1798186306148,1798186306148);
CREATE TABLE memberships (
	game_number INTEGER NOT NULL, 
	session_id TEXT NOT NULL, 
	status TEXT NOT NULL, 
	PRIMARY KEY (game_number, session_id), 
	FOREIGN KEY(game_number) REFERENCES games (number) ON DELETE CASCADE, 
	FOREIGN KEY(session_id) REFERENCES sessions (id)
)
 WITHOUT ROWID

;
INSERT INTO "memberships" VALUES(2,'e82bca6aa4c466f403391c5cfe6984ae','finished');
INSERT INTO "memberships" VALUES(3,'e82bca6aa4c466f403391c5cfe6984ae','finished');
INSERT INTO "memberships" VALUES(8,'e82bca6aa4c466f403391c5cfe6984ae','finished');
INSERT INTO "memberships" VALUES(1,'e82bca6aa4c466f403391c5cfe6984ae','playing');
INSERT INTO "memberships" VALUES(4,'e82bca6aa4c466f403391c5cfe6984ae','playing');
INSERT INTO "memberships" VALUES(5,'e82bca6aa4c466f403391c5cfe6984ae','playing');
INSERT INTO "memberships" VALUES(6,'e82bca6aa4c466f403391c5cfe6984ae','playing');
INSERT INTO "memberships" VALUES(7,'e82bca6aa4c466f403391c5cfe6984ae','playing');
INSERT INTO "memberships" VALUES(9,'e82bca6aa4c466f403391c5cfe6984ae','playing');
CREATE TABLE sessions (
	id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "sessions" VALUES('e82bca6aa4c466f403391c5cfe6984ae',1798186306047);
CREATE UNIQUE INDEX games_by_id ON games (id);
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX memberships_by_session ON memberships (session_id, status, game_number);
COMMIT;
