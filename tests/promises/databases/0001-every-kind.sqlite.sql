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
INSERT INTO "games" VALUES(1,'SHayg4cIq1i0yjebpd2w0Q','4bfe3ad9ec6c8682c9782fff0b9306ab','{"rows":3,"columns":3,"win_length":3,"seed":1,"think_ms":300,"allow_undo":true,"move_seconds":null}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"4bfe3ad9ec6c8682c9782fff0b9306ab","invite":null},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null}]','[[0,null],[4,"minimax"],[1,null],[2,"block"]]',2,0,NULL,NULL,NULL,NULL,4,1798186309087,1798186309117);
INSERT INTO "games" VALUES(2,'4RpiHBgSdG76z4KGQs-cbA','4bfe3ad9ec6c8682c9782fff0b9306ab','{"rows":3,"columns":3,"win_length":3,"seed":3832523950805690,"think_ms":300,"allow_undo":true,"move_seconds":null}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"4bfe3ad9ec6c8682c9782fff0b9306ab","invite":null},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null}]','[[0,null],[4,"minimax"],[1,null],[2,"block"],[3,null],[6,"win"]]',6,0,NULL,NULL,NULL,NULL,4,1798186309124,1798186309148);
INSERT INTO "games" VALUES(3,'5cH5IdQtwWtc35ALclxMwA','4bfe3ad9ec6c8682c9782fff0b9306ab','{"rows":3,"columns":3,"win_length":3,"seed":8098231792663702,"think_ms":300,"allow_undo":true,"move_seconds":null}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"4bfe3ad9ec6c8682c9782fff0b9306ab","invite":null},{"mark":"O","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"4bfe3ad9ec6c8682c9782fff0b9306ab","invite":null}]','[[0,null],[4,null],[8,null],[1,null],[7,null],[6,null],[2,null],[5,null],[3,null]]',9,0,NULL,NULL,NULL,NULL,1,1798186309159,1798186309159);
INSERT INTO "games" VALUES(4,'WISI7dd7bawaR2NEavKQ4Q','4bfe3ad9ec6c8682c9782fff0b9306ab','{"rows":3,"columns":3,"win_length":3,"seed":3371633754706312,"think_ms":300,"allow_undo":true,"move_seconds":null}','[{"mark":"X","kind":"bot","name":null,"difficulty":"easy","strategy":["random"],"session":null,"invite":null},{"mark":"O","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"4bfe3ad9ec6c8682c9782fff0b9306ab","invite":null}]','[[7,"random"]]',1,1,NULL,NULL,NULL,NULL,2,1798186309166,1798186309178);
INSERT INTO "games" VALUES(5,'7TyZmhMTcAPd7vN8T9XARg','4bfe3ad9ec6c8682c9782fff0b9306ab','{"rows":15,"columns":15,"win_length":5,"seed":6720071774298163,"think_ms":50,"allow_undo":false,"move_seconds":null}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"4bfe3ad9ec6c8682c9782fff0b9306ab","invite":null},{"mark":"O","kind":"bot","name":null,"difficulty":"hard","strategy":["win","block","heuristic"],"session":null,"invite":null}]','[[112,null],[127,"heuristic"]]',2,0,NULL,NULL,NULL,NULL,2,1798186309185,1798186309193);
INSERT INTO "games" VALUES(6,'FvPSOwL7UH5pL8CWFuJgkw','4bfe3ad9ec6c8682c9782fff0b9306ab','{"rows":4,"columns":7,"win_length":3,"seed":6598191470301923,"think_ms":300,"allow_undo":true,"move_seconds":null}','[{"mark":"🐱","kind":"human","name":"O''Neil \"%s\"","difficulty":null,"strategy":null,"session":"4bfe3ad9ec6c8682c9782fff0b9306ab","invite":null},{"mark":"X","kind":"bot","name":null,"difficulty":"medium","strategy":["win","block","random"],"session":null,"invite":null},{"mark":"O","kind":"bot","name":null,"difficulty":null,"strategy":["fork","random"],"session":null,"invite":null}]','[[0,null],[15,"random"],[12,"random"]]',3,0,NULL,NULL,NULL,NULL,2,1798186309201,1798186309207);
INSERT INTO "games" VALUES(7,'_GMnR8aNdq-zAOBflW3_aQ','4bfe3ad9ec6c8682c9782fff0b9306ab','{"rows":3,"columns":3,"win_length":3,"seed":2189467325297313,"think_ms":300,"allow_undo":true,"move_seconds":null}','[{"mark":"X","kind":"bot","name":null,"difficulty":null,"strategy":["center","first_empty"],"session":null,"invite":null},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null}]','[[4,"center"]]',1,0,NULL,NULL,NULL,NULL,2,1798186309219,1798186309228);
INSERT INTO "games" VALUES(8,'OEze-X4lqHHHZh5IIYJJvw','4bfe3ad9ec6c8682c9782fff0b9306ab','{"rows":3,"columns":3,"win_length":3,"seed":8020658419259406,"think_ms":300,"allow_undo":true,"move_seconds":null}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"4bfe3ad9ec6c8682c9782fff0b9306ab","invite":null},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null}]','[]',0,0,'{"seat":0,"reason":"resignation"}',NULL,'87JziwiPGvJ6s0ctKf0u6w',NULL,3,1798186309235,1798186309265);
INSERT INTO "games" VALUES(9,'87JziwiPGvJ6s0ctKf0u6w','4bfe3ad9ec6c8682c9782fff0b9306ab','{"rows":3,"columns":3,"win_length":3,"seed":7969804696769757,"think_ms":300,"allow_undo":true,"move_seconds":null}','[{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null},{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"4bfe3ad9ec6c8682c9782fff0b9306ab","invite":null}]','[[1,"minimax"]]',1,0,NULL,NULL,NULL,NULL,1,1798186309265,1798186309265);
INSERT INTO "games" VALUES(10,'DluznK9X5c6cxhfBgkQjwg','4bfe3ad9ec6c8682c9782fff0b9306ab','{"rows":5,"columns":5,"win_length":5,"seed":8243156899952053,"think_ms":300,"allow_undo":true,"move_seconds":null}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"4bfe3ad9ec6c8682c9782fff0b9306ab","invite":null},{"mark":"O","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":"ffe2126108e58710f5576d5efcf67379","invite":"0BIfOk2wH9CRTgXLSih-NVTZJ6axXrVm"},{"mark":"A","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":null,"invite":"x33hb0du1ucAYDA8aVdOS7BrZG3VZS4o"}]','[]',0,0,NULL,NULL,NULL,NULL,2,1798186309284,1798186309295);
INSERT INTO "games" VALUES(11,'5La3PWjtKgIMGwLlJ8xyqA','4bfe3ad9ec6c8682c9782fff0b9306ab','{"rows":3,"columns":3,"win_length":3,"seed":3871593024062661,"think_ms":300,"allow_undo":true,"move_seconds":null}','[{"mark":"X","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":"ffe2126108e58710f5576d5efcf67379","invite":"rZM82YwYGaTX6R4zdkiFbAdUX7TTI9PN"},{"mark":"O","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":"b248a45b6e845a1645aeee5d0bf5b6d2","invite":"8FMnvIJodAvt-4rNUG98bbxV3UgsBjf6"}]','[]',0,0,NULL,NULL,NULL,NULL,3,1798186309306,1798186309321);
INSERT INTO "games" VALUES(12,'1Sbp9Fb0QcDohcshXnampQ','4bfe3ad9ec6c8682c9782fff0b9306ab','{"rows":3,"columns":3,"win_length":3,"seed":7736087606662698,"think_ms":300,"allow_undo":true,"move_seconds":null}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"4bfe3ad9ec6c8682c9782fff0b9306ab","invite":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"ffe2126108e58710f5576d5efcf67379","invite":"qHPgVwI_r9w4B3I9Xxz3KsOsqkg1fKku"}]','[[4,null],[0,null]]',2,0,NULL,'{"id":"G53fQu2mpxqP5B2gmhn69g","action":"undo","by":0,"waiting_for":[1]}',NULL,NULL,3,1798186309330,1798186309347);
INSERT INTO "games" VALUES(13,'dVWtgs3j1y1z86Qf-rzisg','4bfe3ad9ec6c8682c9782fff0b9306ab','{"rows":3,"columns":3,"win_length":3,"seed":1073650721257733,"think_ms":300,"allow_undo":true,"move_seconds":null}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"4bfe3ad9ec6c8682c9782fff0b9306ab","invite":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"ffe2126108e58710f5576d5efcf67379","invite":"iW2FcZ5DNkhNrYFakgP9y0Qi367Wu1sr"}]','[[4,null]]',0,0,NULL,'{"id":"4vPGyw-rLms6XTWVi9yO2Q","action":"redo","by":0,"waiting_for":[1]}',NULL,NULL,5,1798186309354,1798186309382);
INSERT INTO "games" VALUES(14,'7fkFiZVCN47FRj1rt-wYTA','4bfe3ad9ec6c8682c9782fff0b9306ab','{"rows":3,"columns":3,"win_length":3,"seed":1938138416444876,"think_ms":300,"allow_undo":true,"move_seconds":null}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"4bfe3ad9ec6c8682c9782fff0b9306ab","invite":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"ffe2126108e58710f5576d5efcf67379","invite":"G5strPLp8vJAGksT8jOxDmrEpGlk1Zc_"}]','[]',0,0,'{"seat":1,"reason":"resignation"}','{"id":"7oCnOSR3F_iN__CvHI5T8w","action":"rematch","by":1,"waiting_for":[0]}',NULL,NULL,4,1798186309388,1798186309394);
INSERT INTO "games" VALUES(15,'Z3qNTldS9Sj3nnsvHg3yZA','4bfe3ad9ec6c8682c9782fff0b9306ab','{"rows":3,"columns":3,"win_length":3,"seed":7054761147911683,"think_ms":300,"allow_undo":true,"move_seconds":3600}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"4bfe3ad9ec6c8682c9782fff0b9306ab","invite":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"ffe2126108e58710f5576d5efcf67379","invite":"JHGnUs1RNNsW0PYxhFKvLb7f3ZjZokfz"}]','[[4,null]]',1,0,NULL,NULL,NULL,32472144000000,3,1798186309395,1798186309400);
INSERT INTO "games" VALUES(16,'FEiXC4r9oWC-EKrIWMdwxw','4bfe3ad9ec6c8682c9782fff0b9306ab','{"rows":3,"columns":3,"win_length":3,"seed":2887174054741473,"think_ms":300,"allow_undo":true,"move_seconds":1}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"4bfe3ad9ec6c8682c9782fff0b9306ab","invite":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"ffe2126108e58710f5576d5efcf67379","invite":"fADhSecmTqVJIUWPppKRao7VrThEDDEV"}]','[]',0,0,'{"seat":0,"reason":"timeout"}',NULL,NULL,NULL,3,1798186309402,1798186310450);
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
INSERT INTO "memberships" VALUES(2,'4bfe3ad9ec6c8682c9782fff0b9306ab','finished');
INSERT INTO "memberships" VALUES(3,'4bfe3ad9ec6c8682c9782fff0b9306ab','finished');
INSERT INTO "memberships" VALUES(8,'4bfe3ad9ec6c8682c9782fff0b9306ab','finished');
INSERT INTO "memberships" VALUES(14,'4bfe3ad9ec6c8682c9782fff0b9306ab','finished');
INSERT INTO "memberships" VALUES(16,'4bfe3ad9ec6c8682c9782fff0b9306ab','finished');
INSERT INTO "memberships" VALUES(1,'4bfe3ad9ec6c8682c9782fff0b9306ab','playing');
INSERT INTO "memberships" VALUES(4,'4bfe3ad9ec6c8682c9782fff0b9306ab','playing');
INSERT INTO "memberships" VALUES(5,'4bfe3ad9ec6c8682c9782fff0b9306ab','playing');
INSERT INTO "memberships" VALUES(6,'4bfe3ad9ec6c8682c9782fff0b9306ab','playing');
INSERT INTO "memberships" VALUES(7,'4bfe3ad9ec6c8682c9782fff0b9306ab','playing');
INSERT INTO "memberships" VALUES(9,'4bfe3ad9ec6c8682c9782fff0b9306ab','playing');
INSERT INTO "memberships" VALUES(11,'4bfe3ad9ec6c8682c9782fff0b9306ab','playing');
INSERT INTO "memberships" VALUES(12,'4bfe3ad9ec6c8682c9782fff0b9306ab','playing');
INSERT INTO "memberships" VALUES(13,'4bfe3ad9ec6c8682c9782fff0b9306ab','playing');
INSERT INTO "memberships" VALUES(15,'4bfe3ad9ec6c8682c9782fff0b9306ab','playing');
INSERT INTO "memberships" VALUES(10,'4bfe3ad9ec6c8682c9782fff0b9306ab','waiting');
INSERT INTO "memberships" VALUES(11,'b248a45b6e845a1645aeee5d0bf5b6d2','playing');
INSERT INTO "memberships" VALUES(14,'ffe2126108e58710f5576d5efcf67379','finished');
INSERT INTO "memberships" VALUES(16,'ffe2126108e58710f5576d5efcf67379','finished');
INSERT INTO "memberships" VALUES(11,'ffe2126108e58710f5576d5efcf67379','playing');
INSERT INTO "memberships" VALUES(12,'ffe2126108e58710f5576d5efcf67379','playing');
INSERT INTO "memberships" VALUES(13,'ffe2126108e58710f5576d5efcf67379','playing');
INSERT INTO "memberships" VALUES(15,'ffe2126108e58710f5576d5efcf67379','playing');
INSERT INTO "memberships" VALUES(10,'ffe2126108e58710f5576d5efcf67379','waiting');
CREATE TABLE sessions (
	id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "sessions" VALUES('4bfe3ad9ec6c8682c9782fff0b9306ab',1798186309055);
INSERT INTO "sessions" VALUES('b248a45b6e845a1645aeee5d0bf5b6d2',1798186309075);
INSERT INTO "sessions" VALUES('ffe2126108e58710f5576d5efcf67379',1798186309070);
CREATE UNIQUE INDEX games_by_id ON games (id);
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX memberships_by_session ON memberships (session_id, status, game_number);
COMMIT;
