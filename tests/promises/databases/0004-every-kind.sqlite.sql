BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE blocks (
	session_id TEXT NOT NULL, 
	blocked_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (session_id, blocked_id), 
	FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE, 
	FOREIGN KEY(blocked_id) REFERENCES sessions (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "blocks" VALUES('01a2d6b6545784b5f894eb203e3b5495','01a2d6b65436b5d3ecb09810f13d4086',1798898606939);
CREATE TABLE club_members (
	club_id TEXT NOT NULL, 
	session_id TEXT NOT NULL, 
	name TEXT, 
	joined_in BIGINT NOT NULL, 
	has_own_name INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (club_id, session_id), 
	FOREIGN KEY(club_id) REFERENCES clubs (id), 
	FOREIGN KEY(session_id) REFERENCES sessions (id)
)
 WITHOUT ROWID

;
INSERT INTO "club_members" VALUES('6Fhc43lb0LzzskHaYWWA6g','01a2d6b65436b5d3ecb09810f13d4086','Ada',0,1);
INSERT INTO "club_members" VALUES('6Fhc43lb0LzzskHaYWWA6g','01a2d6b6544ea4e9492637c5ae09e54c','Bo',1,1);
CREATE TABLE club_tournaments (
	tournament_number INTEGER NOT NULL, 
	club_id TEXT NOT NULL, 
	PRIMARY KEY (tournament_number), 
	FOREIGN KEY(tournament_number) REFERENCES tournaments (number) ON DELETE CASCADE, 
	FOREIGN KEY(club_id) REFERENCES clubs (id)
);
CREATE TABLE clubs (
	id TEXT NOT NULL, 
	name TEXT, 
	owner TEXT, 
	invite TEXT, 
	version BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(owner) REFERENCES sessions (id)
)
 WITHOUT ROWID

;
INSERT INTO "clubs" VALUES('6Fhc43lb0LzzskHaYWWA6g','Kept','01a2d6b65436b5d3ecb09810f13d4086','cx8KAnrkfyjwBLanJ9Zep0MeORQz7jxQ',2);
CREATE TABLE games (
	number INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	creator TEXT NOT NULL, 
	setup TEXT NOT NULL, 
	players TEXT NOT NULL, 
	moves TEXT NOT NULL, 
	played INTEGER NOT NULL, 
	resets BIGINT NOT NULL, 
	ending TEXT, 
	proposal TEXT, 
	rematch_id TEXT, 
	deadline BIGINT, 
	version BIGINT NOT NULL, 
	created_at BIGINT NOT NULL, 
	updated_at BIGINT NOT NULL, state TEXT, played_at TEXT, tag TEXT, seek TEXT, turn_began_at INTEGER, deadline_held_until BIGINT, tournament_id TEXT, counted TEXT, origin TEXT, 
	PRIMARY KEY (number)
);
INSERT INTO "games" VALUES(1,'_AIBp3Ex0dO92tjKmVA_BA','01a2d6b65436b5d3ecb09810f13d4086','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":1,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b65436b5d3ecb09810f13d4086","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null}]','[[0,null],[4,"minimax"],[1,null],[2,"block"]]',2,0,NULL,NULL,NULL,NULL,4,1798898603296,1798898603352,'{"counts":true,"given":0,"rating_gap":null,"board_version":4,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":2,"standing":["playing",null,null,[]]}','[1798898603318,1798898603326,1798898603345,1798898603345]',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(2,'hOaYXWEnq20Xqi1nngKxYw','01a2d6b65436b5d3ecb09810f13d4086','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":3575669713628867,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b65436b5d3ecb09810f13d4086","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null}]','[[0,null],[4,"minimax"],[1,null],[2,"block"],[3,null],[6,"win"]]',6,0,NULL,NULL,NULL,NULL,4,1798898603359,1798898603379,'{"counts":false,"given":0,"rating_gap":null,"board_version":4,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","line",1,[2,4,6]]}','[1798898603366,1798898603366,1798898603372,1798898603372,1798898603378,1798898603379]',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(3,'5tbZDfkHziiZYQ8CXT10bA','01a2d6b65436b5d3ecb09810f13d4086','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":600046509587089,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b65436b5d3ecb09810f13d4086","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b65436b5d3ecb09810f13d4086","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null}]','[[0,null],[4,null],[8,null],[1,null],[7,null],[6,null],[2,null],[5,null],[3,null]]',9,0,NULL,NULL,NULL,NULL,1,1798898603396,1798898603396,'{"counts":false,"given":9,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","draw",null,[]]}','[null,null,null,null,null,null,null,null,null]',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(4,'RbC9ecEFpnGoDANRHj3O1A','01a2d6b65436b5d3ecb09810f13d4086','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":8029050536719705,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"bot","name":null,"difficulty":"easy","strategy":["random"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b65436b5d3ecb09810f13d4086","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null}]','[[1,"random"]]',1,1,NULL,NULL,NULL,NULL,2,1798898603400,1798898603407,'{"counts":true,"given":0,"rating_gap":null,"board_version":2,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}','[1798898603407]',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(5,'wGNLa99nM9bztkvLS4zUWQ','01a2d6b65436b5d3ecb09810f13d4086','{"rows":15,"columns":15,"win_length":5,"variant":"freestyle","seed":3311450094448190,"think_ms":50,"allow_undo":false,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b65436b5d3ecb09810f13d4086","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"bot","name":null,"difficulty":"hard","strategy":["win","block","heuristic"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null}]','[[112,null],[111,"heuristic"]]',2,0,NULL,NULL,NULL,NULL,2,1798898603416,1798898603420,'{"counts":true,"given":0,"rating_gap":null,"board_version":2,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}','[1798898603420,1798898603420]',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(6,'McybLJj83r6Z_S37gZH3vQ','01a2d6b65436b5d3ecb09810f13d4086','{"rows":4,"columns":7,"win_length":3,"variant":"freestyle","seed":4462447516061379,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"🐱","kind":"human","name":"O''Neil \"%s\"","difficulty":null,"strategy":null,"session":"01a2d6b65436b5d3ecb09810f13d4086","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"X","kind":"bot","name":null,"difficulty":"medium","strategy":["win","block","random"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"bot","name":null,"difficulty":null,"strategy":["fork","random"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null}]','[[0,null],[7,"random"],[14,"random"]]',3,0,NULL,NULL,NULL,NULL,2,1798898603428,1798898603437,'{"counts":true,"given":0,"rating_gap":null,"board_version":2,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}','[1798898603436,1798898603437,1798898603437]',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(7,'U8BSn9IFZY6lKBSofs5gNA','01a2d6b65436b5d3ecb09810f13d4086','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":1350560314933191,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"bot","name":null,"difficulty":null,"strategy":["center","first_empty"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null}]','[[4,"center"]]',1,0,NULL,NULL,NULL,NULL,2,1798898603444,1798898603452,'{"counts":true,"given":0,"rating_gap":null,"board_version":2,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}','[1798898603452]',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(8,'TGmKazK6-lSm5Oloe6vrjw','01a2d6b65436b5d3ecb09810f13d4086','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":7319017480339765,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b65436b5d3ecb09810f13d4086","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null}]','[]',0,0,'{"seat":0,"reason":"resignation","winner":1,"detail":null,"absent":[]}',NULL,'QVNf1hDR88C_72dU47gUOA',NULL,3,1798898603460,1798898603473,'{"counts":false,"given":0,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","resignation",1,[]]}','[]',NULL,NULL,1798898603467,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(9,'QVNf1hDR88C_72dU47gUOA','01a2d6b65436b5d3ecb09810f13d4086','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":198669678178976,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b65436b5d3ecb09810f13d4086","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null}]','[[8,"minimax"]]',1,0,NULL,NULL,NULL,NULL,1,1798898603491,1798898603491,'{"counts":true,"given":0,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}','[1798898603491]',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(10,'Dh90gX8w03YbBAi4pPIERA','01a2d6b65436b5d3ecb09810f13d4086','{"rows":5,"columns":5,"win_length":5,"variant":"freestyle","seed":1768438149922062,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b65436b5d3ecb09810f13d4086","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b6544ea4e9492637c5ae09e54c","invite":"cGDIkfPllfHRl7ZKrnyj_dugj9-4EGIu","level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"A","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":null,"invite":"FEcvRgCdhmTItMiooZcCCgxkukQ8l85L","level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null}]','[]',0,0,NULL,NULL,NULL,NULL,2,1798898603500,1798898603596,'{"counts":true,"given":0,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["waiting",null,null,[]]}','[]',NULL,NULL,1798898603500,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(11,'7ViEfVTymVSII9gtVljI-Q','01a2d6b65436b5d3ecb09810f13d4086','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":3645767657913795,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b6544ea4e9492637c5ae09e54c","invite":"82W5bXANR5zGdUZKoNLlEbF_qu3Hx_rc","level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b6545784b5f894eb203e3b5495","invite":"ZZLOwqo7RvOugJ-rZv0ei756GQC0qDjH","level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null}]','[]',0,0,NULL,NULL,NULL,NULL,3,1798898603606,1798898603628,'{"counts":true,"given":0,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}','[]',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(12,'f5v4Ud9XTKV4Py6HEg-A6A','01a2d6b65436b5d3ecb09810f13d4086','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":6670506972166335,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2d6b65436b5d3ecb09810f13d4086","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2d6b6544ea4e9492637c5ae09e54c","invite":"1neNzQMPC2p3C1Oe9OjbZ-bvzSPyu-Sa","level":null,"challenged":null,"has_own_name":true,"name_follows":false,"rating":null}]','[[4,null],[0,null]]',2,0,NULL,'{"id":"rJp8oe2bW0IPuar-rn---g","action":"undo","by":0,"waiting_for":[1],"to":0}',NULL,NULL,3,1798898603635,1798898603660,'{"counts":false,"given":2,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}','[null,null]',NULL,NULL,1798898603649,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(13,'OAa0ONdJM0qflL8HAcL0DA','01a2d6b65436b5d3ecb09810f13d4086','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":9003714492059890,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2d6b65436b5d3ecb09810f13d4086","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2d6b6544ea4e9492637c5ae09e54c","invite":"hH9wSozayHv2CG3xXy-1Bcz1FeruVbSL","level":null,"challenged":null,"has_own_name":true,"name_follows":false,"rating":null}]','[[4,null]]',0,0,NULL,'{"id":"lmXPpnpXsPCxOOBTNlqTaw","action":"redo","by":0,"waiting_for":[1],"to":1}',NULL,NULL,5,1798898603670,1798898603700,'{"counts":false,"given":1,"rating_gap":null,"board_version":4,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":1,"standing":["playing",null,null,[]]}','[null]',NULL,NULL,1798898603692,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(14,'DvjP3Dd1744kDaw_dIW1Kg','01a2d6b65436b5d3ecb09810f13d4086','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":7533296008743520,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2d6b65436b5d3ecb09810f13d4086","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2d6b6544ea4e9492637c5ae09e54c","invite":"SEApVggvXuXOqZX8_aFXFJF94FCqPQag","level":null,"challenged":null,"has_own_name":true,"name_follows":false,"rating":null}]','[]',0,0,'{"seat":1,"reason":"resignation","winner":0,"detail":null,"absent":[]}','{"id":"MSUEHz0tj43oX2bTjGKz_Q","action":"rematch","by":1,"waiting_for":[0],"to":null}',NULL,NULL,4,1798898603711,1798898603728,'{"counts":false,"given":0,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","resignation",0,[]]}','[]',NULL,NULL,1798898603723,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(15,'Jjx9UJmXYmtKpACCsDzTjA','01a2d6b65436b5d3ecb09810f13d4086','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":4184497208856459,"think_ms":300,"allow_undo":true,"move_seconds":3600,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2d6b65436b5d3ecb09810f13d4086","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2d6b6544ea4e9492637c5ae09e54c","invite":"avilgIGm1uxCPGUh7ws9SNeffNXJMqjo","level":null,"challenged":null,"has_own_name":true,"name_follows":false,"rating":null}]','[[4,null]]',1,0,NULL,NULL,NULL,32472144000000,3,1798898603736,1798898603762,'{"counts":true,"given":0,"rating_gap":null,"board_version":3,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}','[1798898603762]',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(16,'p3XLjcZWSNWBQAcchQ3Ctw','01a2d6b65436b5d3ecb09810f13d4086','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":361215094762293,"think_ms":300,"allow_undo":true,"move_seconds":1,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2d6b65436b5d3ecb09810f13d4086","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2d6b6544ea4e9492637c5ae09e54c","invite":"zs6qNqqjXIPHXlMq10y2biBSlZHy6fHb","level":null,"challenged":null,"has_own_name":true,"name_follows":false,"rating":null}]','[]',0,0,'{"seat":0,"reason":"timeout","winner":1,"detail":null,"absent":[]}',NULL,NULL,NULL,3,1798898603768,1798898605033,'{"counts":false,"given":0,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","timeout",1,[]]}','[]',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(17,'Nu2M_VrIUNHWEW6xVKD27A','01a2d6b65436b5d3ecb09810f13d4086','{"rows":6,"columns":7,"win_length":4,"variant":"gravity","seed":2450484399890251,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2d6b65436b5d3ecb09810f13d4086","invite":null,"level":null,"challenged":null,"has_own_name":true,"name_follows":true,"rating":null},{"mark":"O","kind":"bot","name":null,"difficulty":null,"strategy":null,"session":null,"invite":null,"level":2,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null}]','[]',0,0,NULL,NULL,NULL,NULL,1,1798898605158,1798898605158,'{"counts":true,"given":0,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}','[]',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(18,'bvTEzFOlmv7xAaJV7PXTcA','01a2d6b65436b5d3ecb09810f13d4086','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":6337177778005633,"think_ms":300,"allow_undo":false,"move_seconds":null,"clock":null,"join_seconds":600,"allow_hints":false,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2d6b65436b5d3ecb09810f13d4086","invite":null,"level":null,"challenged":null,"has_own_name":true,"name_follows":true,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2d6b6544ea4e9492637c5ae09e54c","has_own_name":true,"name_follows":true,"rating":null}]','[]',0,0,NULL,NULL,NULL,32472144000000,1,1798898605171,1798898605171,'{"counts":true,"given":0,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["waiting",null,null,[]]}','[]',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(19,'RRq-llBJReFKzrLISljLBg','01a2d6b65436b5d3ecb09810f13d4086','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":916320242396273,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":"cup","is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2d6b6544ea4e9492637c5ae09e54c","has_own_name":true,"name_follows":true,"rating":null},{"mark":"O","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2d6b6545784b5f894eb203e3b5495","has_own_name":false,"name_follows":false,"rating":null}]','[]',0,0,'{"seat":1,"reason":"forfeit","winner":0,"detail":"ruling","absent":[]}',NULL,NULL,NULL,2,1798898605179,1798898605188,'{"counts":false,"given":0,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","forfeit",0,[]]}','[]','cup',NULL,NULL,NULL,NULL,'[[null,null,null],[null,null,null]]',NULL);
INSERT INTO "games" VALUES(20,'e1sUFjDJlpcZ3yQEL9wYoA','01a2d6b65436b5d3ecb09810f13d4086','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":1480260901500230,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":1,"allow_hints":true,"tag":"cup","is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2d6b6544ea4e9492637c5ae09e54c","has_own_name":true,"name_follows":true,"rating":null},{"mark":"O","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2d6b6545784b5f894eb203e3b5495","has_own_name":false,"name_follows":false,"rating":null}]','[]',0,0,'{"seat":0,"reason":"timeout","winner":null,"detail":"no_show","absent":[0,1]}',NULL,NULL,NULL,3,1798898605196,1798898606448,'{"counts":false,"given":0,"rating_gap":null,"board_version":1,"clocks":null,"leavers":["01a2d6b6545784b5f894eb203e3b5495"],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","timeout",null,[]]}','[]','cup',NULL,1798898606436,NULL,NULL,'[[null,null,null],[null,null,null]]',NULL);
INSERT INTO "games" VALUES(21,'eaMHeCQ0cLTB_b-RRNUllA','01a2d6b65436b5d3ecb09810f13d4086','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":2209213045614809,"think_ms":300,"allow_undo":false,"move_seconds":null,"clock":[300,3],"join_seconds":null,"allow_hints":false,"tag":null,"is_match":true,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2d6b65436b5d3ecb09810f13d4086","invite":null,"level":null,"challenged":null,"has_own_name":true,"name_follows":true,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2d6b6544ea4e9492637c5ae09e54c","invite":null,"level":null,"challenged":null,"has_own_name":true,"name_follows":false,"rating":null}]','[[4,null],[0,null]]',2,0,NULL,NULL,NULL,32472144000000,4,1798898606456,1798898606484,'{"counts":true,"given":0,"rating_gap":null,"board_version":4,"clocks":[[303000,303000],[0,1]],"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}','[1798898606476,1798898606484]',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(22,'MnbfAuLCvz582ifG5yovzg','01a2d6b65436b5d3ecb09810f13d4086','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":8980326672609193,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2d6b65436b5d3ecb09810f13d4086","invite":null,"level":null,"challenged":null,"has_own_name":true,"name_follows":true,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2d6b6544ea4e9492637c5ae09e54c","invite":"zDs2xhCxa7uYDPI8dkZB_ONCvTSDTlBB","level":null,"challenged":null,"has_own_name":true,"name_follows":true,"rating":null}]','[]',0,0,NULL,NULL,NULL,NULL,3,1798898606496,1798898606519,'{"counts":true,"given":0,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":[0,[0]],"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}','[]',NULL,NULL,1798898606504,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(23,'mYh05M25SsTHqe_moXSaZQ','01a2d6b65436b5d3ecb09810f13d4086','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":544245080101134,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2d6b65436b5d3ecb09810f13d4086","invite":null,"level":null,"challenged":null,"has_own_name":true,"name_follows":true,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2d6b6544ea4e9492637c5ae09e54c","invite":"vzOstxy7gnPA28rxoCmkkks_jtsVvv5-","level":null,"challenged":null,"has_own_name":true,"name_follows":true,"rating":null}]','[]',0,0,'{"seat":null,"reason":"void","winner":null,"detail":"aborted","absent":[]}',NULL,NULL,NULL,3,1798898606528,1798898606551,'{"counts":false,"given":0,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","void",null,[]]}','[]',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(24,'4beBx1bASoCvaiaa0qTrag','01a2d6b65436b5d3ecb09810f13d4086','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":5197932158957809,"think_ms":300,"allow_undo":false,"move_seconds":600,"clock":null,"join_seconds":null,"allow_hints":false,"tag":null,"is_match":false,"rated":true,"pool":"kept","tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2d6b65436b5d3ecb09810f13d4086","invite":null,"level":null,"challenged":null,"has_own_name":true,"name_follows":true,"rating":[1500,true,162]},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2d6b6544ea4e9492637c5ae09e54c","invite":"UDWQGG_olK1-C8NbVo1_8B3ogyDLt7cx","level":null,"challenged":null,"has_own_name":true,"name_follows":true,"rating":[1500,true,-162]}]','[[4,null],[0,null]]',2,0,'{"seat":1,"reason":"resignation","winner":0,"detail":null,"absent":[]}',NULL,NULL,NULL,5,1798898606561,1798898606594,'{"counts":false,"given":0,"rating_gap":null,"board_version":4,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","resignation",0,[]]}','[1798898606579,1798898606587]',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(25,'TJg-AM_jRYcMZ5V52UHaMg','01a2d6b65436b5d3ecb09810f13d4086','{"rows":15,"columns":15,"win_length":5,"variant":"freestyle","seed":54341455582853,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":"swap2"}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2d6b65436b5d3ecb09810f13d4086","invite":null,"level":null,"challenged":null,"has_own_name":true,"name_follows":true,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2d6b6544ea4e9492637c5ae09e54c","invite":"e6SCNwTtm7znrwadyxkaHaNCgORXgixi","level":null,"challenged":null,"has_own_name":true,"name_follows":true,"rating":null}]','[[112,null],[113,null],[127,null]]',3,0,NULL,NULL,NULL,NULL,5,1798898606605,1798898606646,'{"counts":true,"given":0,"rating_gap":null,"board_version":5,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}','[1798898606617,1798898606637,1798898606646]',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(26,'G6ar7dHKUijB_ywVz78Bbg','01a2d6b65436b5d3ecb09810f13d4086','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":7020220049700304,"think_ms":300,"allow_undo":false,"move_seconds":null,"clock":[300,3],"join_seconds":120,"allow_hints":false,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":"_y2M5JxvKhc3zjUHHXyy4w","opening":null}','[{"mark":"X","kind":"guest","name":"Ada","difficulty":null,"strategy":null,"session":"01a2d6b65436b5d3ecb09810f13d4086","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":true,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2d6b6544ea4e9492637c5ae09e54c","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":true,"rating":null}]','[]',0,0,'{"seat":0,"reason":"resignation","winner":1,"detail":null,"absent":[]}',NULL,NULL,NULL,5,1798898606840,1798898606902,'{"counts":false,"given":0,"rating_gap":null,"board_version":1,"clocks":[[300000,300000],[]],"leavers":["01a2d6b65436b5d3ecb09810f13d4086"],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","resignation",1,[]]}','[]',NULL,NULL,1798898606885,NULL,'_y2M5JxvKhc3zjUHHXyy4w','[["lost",null,null],["won",null,null]]',NULL);
INSERT INTO "games" VALUES(27,'phc_Q07B6rZ7RHAahHzQcQ','01a2d6b65436b5d3ecb09810f13d4086','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":8545634539545996,"think_ms":300,"allow_undo":false,"move_seconds":null,"clock":[300,3],"join_seconds":120,"allow_hints":false,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":"_y2M5JxvKhc3zjUHHXyy4w","opening":null}','[{"mark":"X","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2d6b6544ea4e9492637c5ae09e54c","has_own_name":false,"name_follows":true,"rating":null},{"mark":"O","kind":"guest","name":"Ada","difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2d6b65436b5d3ecb09810f13d4086","has_own_name":false,"name_follows":true,"rating":null}]','[]',0,0,NULL,NULL,NULL,32472144000000,1,1798898606911,1798898606911,'{"counts":true,"given":0,"rating_gap":null,"board_version":1,"clocks":[[300000,300000],[]],"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["waiting",null,null,[]]}','[]',NULL,NULL,NULL,NULL,'_y2M5JxvKhc3zjUHHXyy4w',NULL,NULL);
INSERT INTO "games" VALUES(28,'J2bsjNt-Kg1m8kWXYeuyNw','01a2d6b65436b5d3ecb09810f13d4086','{"rows":9,"columns":9,"win_length":3,"variant":"ultimate","seed":4500137496315760,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b65436b5d3ecb09810f13d4086","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b65436b5d3ecb09810f13d4086","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null}]','[[40,null],[30,null],[10,null]]',3,0,NULL,NULL,NULL,NULL,1,1798898606955,1798898606955,'{"counts":false,"given":3,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}','[null,null,null]',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(29,'CqNob8mJh5YVINK6cuRoRw','01a2d6b65436b5d3ecb09810f13d4086','{"rows":3,"columns":3,"win_length":3,"variant":"vanishing","seed":7429242194811839,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b65436b5d3ecb09810f13d4086","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b65436b5d3ecb09810f13d4086","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null}]','[[0,null],[1,null],[2,null],[3,null],[5,null],[8,null],[7,null]]',7,0,NULL,NULL,NULL,NULL,1,1798898606969,1798898606969,'{"counts":false,"given":7,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}','[null,null,null,null,null,null,null]',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(30,'RVbLC_NT3-4H_m87I1KbYg','01a2d6b65436b5d3ecb09810f13d4086','{"rows":15,"columns":15,"win_length":5,"variant":"freestyle","seed":935524364337293,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b65436b5d3ecb09810f13d4086","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b65436b5d3ecb09810f13d4086","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null}]','[[112,null],[128,null]]',2,0,NULL,NULL,NULL,NULL,1,1798898606991,1798898606991,'{"counts":false,"given":2,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}','[null,null]',NULL,NULL,NULL,NULL,NULL,NULL,'["2019-05-04","City Open",0]');
INSERT INTO "games" VALUES(31,'k6RMObnLVR_4WMPFbtMMuA','01a2d6b65436b5d3ecb09810f13d4086','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":2505145750707697,"think_ms":300,"allow_undo":false,"move_seconds":600,"clock":null,"join_seconds":null,"allow_hints":false,"tag":null,"is_match":false,"rated":true,"pool":"club:6Fhc43lb0LzzskHaYWWA6g","tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2d6b65436b5d3ecb09810f13d4086","invite":null,"level":null,"challenged":null,"has_own_name":true,"name_follows":true,"rating":[1500,true,162]},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2d6b6544ea4e9492637c5ae09e54c","invite":"qJPjIJcu_m0iESFyhZUr0PoCRjrwUyhc","level":null,"challenged":null,"has_own_name":true,"name_follows":true,"rating":[1500,true,-162]}]','[[4,null],[0,null]]',2,0,'{"seat":1,"reason":"resignation","winner":0,"detail":null,"absent":[]}',NULL,NULL,NULL,5,1798898607084,1798898607139,'{"counts":false,"given":0,"rating_gap":null,"board_version":4,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","resignation",0,[]]}','[1798898607115,1798898607121]',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE heartbeat (
	single INTEGER NOT NULL, 
	beat_at BIGINT NOT NULL, 
	PRIMARY KEY (single)
);
INSERT INTO "heartbeat" VALUES(1,32472144000000);
CREATE TABLE imports (
	game_number INTEGER NOT NULL, 
	session_id TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	copy TEXT NOT NULL, 
	batch TEXT, 
	PRIMARY KEY (game_number), 
	FOREIGN KEY(game_number) REFERENCES games (number) ON DELETE CASCADE
);
INSERT INTO "imports" VALUES(30,'01a2d6b65436b5d3ecb09810f13d4086','f1fac5b6fb5267abf4cde4c225b1075a','RVbLC_NT3-4H_m87I1KbYg',NULL);
CREATE TABLE links (
	hash TEXT NOT NULL, 
	session_id TEXT NOT NULL, 
	token TEXT, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE, 
	FOREIGN KEY(token) REFERENCES tokens (token_hash) ON DELETE CASCADE
)
 WITHOUT ROWID

;
CREATE TABLE memberships (
	game_number INTEGER NOT NULL, 
	session_id TEXT NOT NULL, 
	status TEXT NOT NULL, attention INTEGER, day INTEGER, variant TEXT, names TEXT, 
	PRIMARY KEY (game_number, session_id), 
	FOREIGN KEY(game_number) REFERENCES games (number) ON DELETE CASCADE, 
	FOREIGN KEY(session_id) REFERENCES sessions (id)
)
 WITHOUT ROWID

;
INSERT INTO "memberships" VALUES(1,'01a2d6b65436b5d3ecb09810f13d4086','playing',NULL,739983,'freestyle',NULL);
INSERT INTO "memberships" VALUES(2,'01a2d6b65436b5d3ecb09810f13d4086','finished',NULL,739983,'freestyle',NULL);
INSERT INTO "memberships" VALUES(3,'01a2d6b65436b5d3ecb09810f13d4086','finished',NULL,739983,'freestyle',NULL);
INSERT INTO "memberships" VALUES(4,'01a2d6b65436b5d3ecb09810f13d4086','playing',NULL,739983,'freestyle',NULL);
INSERT INTO "memberships" VALUES(5,'01a2d6b65436b5d3ecb09810f13d4086','playing',NULL,739983,'freestyle',NULL);
INSERT INTO "memberships" VALUES(6,'01a2d6b65436b5d3ecb09810f13d4086','playing',NULL,739983,'freestyle','o''neil "%s"');
INSERT INTO "memberships" VALUES(7,'01a2d6b65436b5d3ecb09810f13d4086','playing',NULL,739983,'freestyle',NULL);
INSERT INTO "memberships" VALUES(8,'01a2d6b65436b5d3ecb09810f13d4086','finished',NULL,739983,'freestyle',NULL);
INSERT INTO "memberships" VALUES(9,'01a2d6b65436b5d3ecb09810f13d4086','playing',NULL,739983,'freestyle',NULL);
INSERT INTO "memberships" VALUES(10,'01a2d6b65436b5d3ecb09810f13d4086','waiting',1,739983,'freestyle',NULL);
INSERT INTO "memberships" VALUES(10,'01a2d6b6544ea4e9492637c5ae09e54c','waiting',1,739983,'freestyle',NULL);
INSERT INTO "memberships" VALUES(11,'01a2d6b65436b5d3ecb09810f13d4086','playing',1,739983,'freestyle',NULL);
INSERT INTO "memberships" VALUES(11,'01a2d6b6544ea4e9492637c5ae09e54c','playing',2,739983,'freestyle',NULL);
INSERT INTO "memberships" VALUES(11,'01a2d6b6545784b5f894eb203e3b5495','playing',1,739983,'freestyle',NULL);
INSERT INTO "memberships" VALUES(12,'01a2d6b65436b5d3ecb09810f13d4086','playing',2,739983,'freestyle','ada
bo');
INSERT INTO "memberships" VALUES(12,'01a2d6b6544ea4e9492637c5ae09e54c','playing',2,739983,'freestyle','ada
bo');
INSERT INTO "memberships" VALUES(13,'01a2d6b65436b5d3ecb09810f13d4086','playing',2,739983,'freestyle','ada
bo');
INSERT INTO "memberships" VALUES(13,'01a2d6b6544ea4e9492637c5ae09e54c','playing',2,739983,'freestyle','ada
bo');
INSERT INTO "memberships" VALUES(14,'01a2d6b65436b5d3ecb09810f13d4086','finished',2,739983,'freestyle','ada
bo');
INSERT INTO "memberships" VALUES(14,'01a2d6b6544ea4e9492637c5ae09e54c','finished',NULL,739983,'freestyle','ada
bo');
INSERT INTO "memberships" VALUES(15,'01a2d6b65436b5d3ecb09810f13d4086','playing',1,739983,'freestyle','ada
bo');
INSERT INTO "memberships" VALUES(15,'01a2d6b6544ea4e9492637c5ae09e54c','playing',2,739983,'freestyle','ada
bo');
INSERT INTO "memberships" VALUES(16,'01a2d6b65436b5d3ecb09810f13d4086','finished',NULL,739983,'freestyle','ada
bo');
INSERT INTO "memberships" VALUES(16,'01a2d6b6544ea4e9492637c5ae09e54c','finished',NULL,739983,'freestyle','ada
bo');
INSERT INTO "memberships" VALUES(17,'01a2d6b65436b5d3ecb09810f13d4086','playing',NULL,739983,'gravity','ada');
INSERT INTO "memberships" VALUES(18,'01a2d6b65436b5d3ecb09810f13d4086','waiting',1,739983,'freestyle','ada
bo');
INSERT INTO "memberships" VALUES(18,'01a2d6b6544ea4e9492637c5ae09e54c','waiting',2,739983,'freestyle','ada
bo');
INSERT INTO "memberships" VALUES(19,'01a2d6b65436b5d3ecb09810f13d4086','finished',NULL,739983,'freestyle','bo');
INSERT INTO "memberships" VALUES(19,'01a2d6b6544ea4e9492637c5ae09e54c','finished',NULL,739983,'freestyle','bo');
INSERT INTO "memberships" VALUES(19,'01a2d6b6545784b5f894eb203e3b5495','finished',NULL,739983,'freestyle','bo');
INSERT INTO "memberships" VALUES(20,'01a2d6b65436b5d3ecb09810f13d4086','finished',NULL,739983,'freestyle','bo');
INSERT INTO "memberships" VALUES(20,'01a2d6b6544ea4e9492637c5ae09e54c','finished',NULL,739983,'freestyle','bo');
INSERT INTO "memberships" VALUES(20,'01a2d6b6545784b5f894eb203e3b5495','left',NULL,739983,'freestyle','bo');
INSERT INTO "memberships" VALUES(21,'01a2d6b65436b5d3ecb09810f13d4086','playing',2,739983,'freestyle','ada
bo');
INSERT INTO "memberships" VALUES(21,'01a2d6b6544ea4e9492637c5ae09e54c','playing',1,739983,'freestyle','ada
bo');
INSERT INTO "memberships" VALUES(22,'01a2d6b65436b5d3ecb09810f13d4086','playing',2,739983,'freestyle','ada
bo');
INSERT INTO "memberships" VALUES(22,'01a2d6b6544ea4e9492637c5ae09e54c','playing',1,739983,'freestyle','ada
bo');
INSERT INTO "memberships" VALUES(23,'01a2d6b65436b5d3ecb09810f13d4086','finished',NULL,739983,'freestyle','ada
bo');
INSERT INTO "memberships" VALUES(23,'01a2d6b6544ea4e9492637c5ae09e54c','finished',NULL,739983,'freestyle','ada
bo');
INSERT INTO "memberships" VALUES(24,'01a2d6b65436b5d3ecb09810f13d4086','finished',NULL,739983,'freestyle','ada
bo');
INSERT INTO "memberships" VALUES(24,'01a2d6b6544ea4e9492637c5ae09e54c','finished',NULL,739983,'freestyle','ada
bo');
INSERT INTO "memberships" VALUES(25,'01a2d6b65436b5d3ecb09810f13d4086','playing',1,739983,'freestyle','ada
bo');
INSERT INTO "memberships" VALUES(25,'01a2d6b6544ea4e9492637c5ae09e54c','playing',2,739983,'freestyle','ada
bo');
INSERT INTO "memberships" VALUES(26,'01a2d6b65436b5d3ecb09810f13d4086','left',NULL,739983,'freestyle','ada
bo');
INSERT INTO "memberships" VALUES(26,'01a2d6b6544ea4e9492637c5ae09e54c','finished',NULL,739983,'freestyle','ada
bo');
INSERT INTO "memberships" VALUES(27,'01a2d6b65436b5d3ecb09810f13d4086','waiting',2,739983,'freestyle','bo
ada');
INSERT INTO "memberships" VALUES(27,'01a2d6b6544ea4e9492637c5ae09e54c','waiting',2,739983,'freestyle','bo
ada');
INSERT INTO "memberships" VALUES(28,'01a2d6b65436b5d3ecb09810f13d4086','playing',NULL,739983,'ultimate',NULL);
INSERT INTO "memberships" VALUES(29,'01a2d6b65436b5d3ecb09810f13d4086','playing',NULL,739983,'vanishing',NULL);
INSERT INTO "memberships" VALUES(30,'01a2d6b65436b5d3ecb09810f13d4086','playing',NULL,737183,'freestyle',NULL);
INSERT INTO "memberships" VALUES(31,'01a2d6b65436b5d3ecb09810f13d4086','finished',NULL,739983,'freestyle','ada
bo');
INSERT INTO "memberships" VALUES(31,'01a2d6b6544ea4e9492637c5ae09e54c','finished',NULL,739983,'freestyle','ada
bo');
CREATE TABLE notes (
	game_number INTEGER NOT NULL, 
	session_id TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	updated_at BIGINT NOT NULL, 
	lines TEXT NOT NULL, 
	PRIMARY KEY (game_number, session_id), 
	FOREIGN KEY(game_number) REFERENCES games (number) ON DELETE CASCADE, 
	FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "notes" VALUES(30,'01a2d6b65436b5d3ecb09810f13d4086',1,1798898606991,'[{"moves":[112],"comment":"Usual"},{"moves":[112,127],"comment":"Closer"}]');
CREATE TABLE notices (
	number INTEGER NOT NULL, 
	origin TEXT NOT NULL, 
	news TEXT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "notices" VALUES(1,'923d2b356ceac1b5','_AIBp3Ex0dO92tjKmVA_BA,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(2,'923d2b356ceac1b5','_AIBp3Ex0dO92tjKmVA_BA,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(3,'923d2b356ceac1b5','_AIBp3Ex0dO92tjKmVA_BA,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(4,'923d2b356ceac1b5','_AIBp3Ex0dO92tjKmVA_BA,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(5,'923d2b356ceac1b5','hOaYXWEnq20Xqi1nngKxYw,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(6,'923d2b356ceac1b5','hOaYXWEnq20Xqi1nngKxYw,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(7,'923d2b356ceac1b5','hOaYXWEnq20Xqi1nngKxYw,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(8,'923d2b356ceac1b5','hOaYXWEnq20Xqi1nngKxYw,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(9,'923d2b356ceac1b5','5tbZDfkHziiZYQ8CXT10bA,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(10,'923d2b356ceac1b5','RbC9ecEFpnGoDANRHj3O1A,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(11,'923d2b356ceac1b5','RbC9ecEFpnGoDANRHj3O1A,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(12,'923d2b356ceac1b5','wGNLa99nM9bztkvLS4zUWQ,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(13,'923d2b356ceac1b5','wGNLa99nM9bztkvLS4zUWQ,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(14,'923d2b356ceac1b5','McybLJj83r6Z_S37gZH3vQ,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(15,'923d2b356ceac1b5','McybLJj83r6Z_S37gZH3vQ,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(16,'923d2b356ceac1b5','U8BSn9IFZY6lKBSofs5gNA,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(17,'923d2b356ceac1b5','U8BSn9IFZY6lKBSofs5gNA,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(18,'923d2b356ceac1b5','TGmKazK6-lSm5Oloe6vrjw,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(19,'923d2b356ceac1b5','TGmKazK6-lSm5Oloe6vrjw,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(20,'923d2b356ceac1b5','TGmKazK6-lSm5Oloe6vrjw,01a2d6b65436b5d3ecb09810f13d4086 QVNf1hDR88C_72dU47gUOA,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(21,'923d2b356ceac1b5','Dh90gX8w03YbBAi4pPIERA,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(22,'923d2b356ceac1b5','Dh90gX8w03YbBAi4pPIERA,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(23,'923d2b356ceac1b5','7ViEfVTymVSII9gtVljI-Q,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(24,'923d2b356ceac1b5','7ViEfVTymVSII9gtVljI-Q,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(25,'923d2b356ceac1b5','7ViEfVTymVSII9gtVljI-Q,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b6545784b5f894eb203e3b5495,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(26,'923d2b356ceac1b5','f5v4Ud9XTKV4Py6HEg-A6A,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(27,'923d2b356ceac1b5','f5v4Ud9XTKV4Py6HEg-A6A,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(28,'923d2b356ceac1b5','f5v4Ud9XTKV4Py6HEg-A6A,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(29,'923d2b356ceac1b5','OAa0ONdJM0qflL8HAcL0DA,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(30,'923d2b356ceac1b5','OAa0ONdJM0qflL8HAcL0DA,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(31,'923d2b356ceac1b5','OAa0ONdJM0qflL8HAcL0DA,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(32,'923d2b356ceac1b5','OAa0ONdJM0qflL8HAcL0DA,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(33,'923d2b356ceac1b5','OAa0ONdJM0qflL8HAcL0DA,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(34,'923d2b356ceac1b5','DvjP3Dd1744kDaw_dIW1Kg,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(35,'923d2b356ceac1b5','DvjP3Dd1744kDaw_dIW1Kg,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(36,'923d2b356ceac1b5','DvjP3Dd1744kDaw_dIW1Kg,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(37,'923d2b356ceac1b5','DvjP3Dd1744kDaw_dIW1Kg,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(38,'923d2b356ceac1b5','Jjx9UJmXYmtKpACCsDzTjA,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(39,'923d2b356ceac1b5','Jjx9UJmXYmtKpACCsDzTjA,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(40,'923d2b356ceac1b5','Jjx9UJmXYmtKpACCsDzTjA,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(41,'923d2b356ceac1b5','p3XLjcZWSNWBQAcchQ3Ctw,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(42,'923d2b356ceac1b5','p3XLjcZWSNWBQAcchQ3Ctw,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(43,'923d2b356ceac1b5','p3XLjcZWSNWBQAcchQ3Ctw,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(44,'923d2b356ceac1b5','Nu2M_VrIUNHWEW6xVKD27A,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(45,'923d2b356ceac1b5','bvTEzFOlmv7xAaJV7PXTcA,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(46,'923d2b356ceac1b5','RRq-llBJReFKzrLISljLBg,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b6545784b5f894eb203e3b5495,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(47,'923d2b356ceac1b5','RRq-llBJReFKzrLISljLBg,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b6545784b5f894eb203e3b5495,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(48,'923d2b356ceac1b5','e1sUFjDJlpcZ3yQEL9wYoA,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b6545784b5f894eb203e3b5495,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(49,'923d2b356ceac1b5','e1sUFjDJlpcZ3yQEL9wYoA,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b6545784b5f894eb203e3b5495,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(50,'923d2b356ceac1b5','e1sUFjDJlpcZ3yQEL9wYoA,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b6545784b5f894eb203e3b5495,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(51,'923d2b356ceac1b5','eaMHeCQ0cLTB_b-RRNUllA,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(52,'923d2b356ceac1b5','eaMHeCQ0cLTB_b-RRNUllA,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(53,'923d2b356ceac1b5','eaMHeCQ0cLTB_b-RRNUllA,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(54,'923d2b356ceac1b5','eaMHeCQ0cLTB_b-RRNUllA,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(55,'923d2b356ceac1b5','MnbfAuLCvz582ifG5yovzg,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(56,'923d2b356ceac1b5','MnbfAuLCvz582ifG5yovzg,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(57,'923d2b356ceac1b5','MnbfAuLCvz582ifG5yovzg,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(58,'923d2b356ceac1b5','mYh05M25SsTHqe_moXSaZQ,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(59,'923d2b356ceac1b5','mYh05M25SsTHqe_moXSaZQ,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(60,'923d2b356ceac1b5','mYh05M25SsTHqe_moXSaZQ,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(61,'923d2b356ceac1b5','4beBx1bASoCvaiaa0qTrag,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(62,'923d2b356ceac1b5','4beBx1bASoCvaiaa0qTrag,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(63,'923d2b356ceac1b5','4beBx1bASoCvaiaa0qTrag,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(64,'923d2b356ceac1b5','4beBx1bASoCvaiaa0qTrag,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(65,'923d2b356ceac1b5','4beBx1bASoCvaiaa0qTrag,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(66,'923d2b356ceac1b5','TJg-AM_jRYcMZ5V52UHaMg,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(67,'923d2b356ceac1b5','TJg-AM_jRYcMZ5V52UHaMg,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(68,'923d2b356ceac1b5','TJg-AM_jRYcMZ5V52UHaMg,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(69,'923d2b356ceac1b5','TJg-AM_jRYcMZ5V52UHaMg,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(70,'923d2b356ceac1b5','TJg-AM_jRYcMZ5V52UHaMg,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(71,'923d2b356ceac1b5','G6ar7dHKUijB_ywVz78Bbg,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(72,'923d2b356ceac1b5','G6ar7dHKUijB_ywVz78Bbg,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(73,'923d2b356ceac1b5','G6ar7dHKUijB_ywVz78Bbg,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(74,'923d2b356ceac1b5','G6ar7dHKUijB_ywVz78Bbg,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(75,'923d2b356ceac1b5','G6ar7dHKUijB_ywVz78Bbg,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(76,'923d2b356ceac1b5','phc_Q07B6rZ7RHAahHzQcQ,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(77,'923d2b356ceac1b5','J2bsjNt-Kg1m8kWXYeuyNw,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(78,'923d2b356ceac1b5','CqNob8mJh5YVINK6cuRoRw,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(79,'923d2b356ceac1b5','RVbLC_NT3-4H_m87I1KbYg,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(80,'923d2b356ceac1b5','k6RMObnLVR_4WMPFbtMMuA,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(81,'923d2b356ceac1b5','k6RMObnLVR_4WMPFbtMMuA,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(82,'923d2b356ceac1b5','k6RMObnLVR_4WMPFbtMMuA,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(83,'923d2b356ceac1b5','k6RMObnLVR_4WMPFbtMMuA,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "notices" VALUES(84,'923d2b356ceac1b5','k6RMObnLVR_4WMPFbtMMuA,01a2d6b6544ea4e9492637c5ae09e54c,01a2d6b65436b5d3ecb09810f13d4086');
CREATE TABLE participations (
	tournament_number INTEGER NOT NULL, 
	session_id TEXT NOT NULL, 
	PRIMARY KEY (tournament_number, session_id), 
	FOREIGN KEY(tournament_number) REFERENCES tournaments (number) ON DELETE CASCADE, 
	FOREIGN KEY(session_id) REFERENCES sessions (id)
)
 WITHOUT ROWID

;
INSERT INTO "participations" VALUES(1,'01a2d6b65436b5d3ecb09810f13d4086');
INSERT INTO "participations" VALUES(1,'01a2d6b6544ea4e9492637c5ae09e54c');
INSERT INTO "participations" VALUES(1,'01a2d6b6545784b5f894eb203e3b5495');
CREATE TABLE ratings (
	session_id TEXT NOT NULL, 
	category TEXT NOT NULL, 
	value DOUBLE NOT NULL, 
	deviation DOUBLE NOT NULL, 
	volatility DOUBLE NOT NULL, 
	low_estimate DOUBLE NOT NULL, 
	games BIGINT NOT NULL, 
	idle_at BIGINT, established INTEGER DEFAULT '0' NOT NULL, version BIGINT DEFAULT '1' NOT NULL, 
	PRIMARY KEY (session_id, category), 
	FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "ratings" VALUES('01a2d6b65436b5d3ecb09810f13d4086','freestyle 3 3 3 club:6Fhc43lb0LzzskHaYWWA6g',1.66231089390629790608e+03,2.90318963717980466293e+02,5.99996753723381417988e-02,1.08167296647033708725e+03,1,32472144000000,0,1);
INSERT INTO "ratings" VALUES('01a2d6b65436b5d3ecb09810f13d4086','freestyle 3 3 3 kept',1.66231089390629790608e+03,2.90318963717980466293e+02,5.99996753723381417988e-02,1.08167296647033708725e+03,1,32472144000000,0,1);
INSERT INTO "ratings" VALUES('01a2d6b6544ea4e9492637c5ae09e54c','freestyle 3 3 3 club:6Fhc43lb0LzzskHaYWWA6g',1.33768910609370209388e+03,2.90318963717980466293e+02,5.99996753723381417988e-02,7.57051178657741161278e+02,1,32472144000000,0,1);
INSERT INTO "ratings" VALUES('01a2d6b6544ea4e9492637c5ae09e54c','freestyle 3 3 3 kept',1.33768910609370209388e+03,2.90318963717980466293e+02,5.99996753723381417988e-02,7.57051178657741161278e+02,1,32472144000000,0,1);
CREATE TABLE recovery_codes (
	session_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	token TEXT, 
	PRIMARY KEY (session_id), 
	FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "recovery_codes" VALUES('01a2d6b65436b5d3ecb09810f13d4086','b724361c82cea7a04168f5d8d5d668ca','b9ef8d1b1151b9b3419244db2f5cf9ef');
CREATE TABLE request_keys (
	session_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	request TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	effect TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (session_id, hash), 
	FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "request_keys" VALUES('01a2d6b65436b5d3ecb09810f13d4086','79f076abdd19a752db7267bfff2f9022','83f62f0be632c038754957da8c187a7c','Nu2M_VrIUNHWEW6xVKD27A','created',32472144000000);
CREATE TABLE results (
	tournament_number INTEGER NOT NULL, 
	game_id TEXT NOT NULL, 
	session_id TEXT NOT NULL, 
	result TEXT, version BIGINT DEFAULT '1' NOT NULL, part TEXT DEFAULT 'played' NOT NULL, 
	PRIMARY KEY (tournament_number, game_id, session_id), 
	FOREIGN KEY(tournament_number) REFERENCES tournaments (number) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES(1,'G6ar7dHKUijB_ywVz78Bbg','01a2d6b65436b5d3ecb09810f13d4086','lost',6,'played');
INSERT INTO "results" VALUES(1,'G6ar7dHKUijB_ywVz78Bbg','01a2d6b6544ea4e9492637c5ae09e54c','won',6,'played');
CREATE TABLE rounds (
	tournament_number INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	revision BIGINT NOT NULL, 
	pairings TEXT NOT NULL, 
	PRIMARY KEY (tournament_number, round), 
	FOREIGN KEY(tournament_number) REFERENCES tournaments (number) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES(1,1,6,'[["01a2d6b65436b5d3ecb09810f13d4086","01a2d6b6544ea4e9492637c5ae09e54c",["G6ar7dHKUijB_ywVz78Bbg","phc_Q07B6rZ7RHAahHzQcQ"]],["01a2d6b6545784b5f894eb203e3b5495",null,[]]]');
CREATE TABLE sessions (
	id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, name TEXT, people_won BIGINT DEFAULT '0' NOT NULL, people_drawn BIGINT DEFAULT '0' NOT NULL, people_lost BIGINT DEFAULT '0' NOT NULL, bots_won BIGINT DEFAULT '0' NOT NULL, bots_drawn BIGINT DEFAULT '0' NOT NULL, bots_lost BIGINT DEFAULT '0' NOT NULL, challenges TEXT, inbox_version BIGINT DEFAULT '0' NOT NULL, alias TEXT, user TEXT, issuer TEXT, admitted_at BIGINT, seats_due_at BIGINT, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "sessions" VALUES('01a2d6b65436b5d3ecb09810f13d4086',1798898603062,'Ada',3,0,2,0,0,2,NULL,0,NULL,NULL,NULL,NULL,1798898635090);
INSERT INTO "sessions" VALUES('01a2d6b6544ea4e9492637c5ae09e54c',1798898603086,'Bo',2,0,3,0,0,0,'nobody',3,NULL,NULL,NULL,NULL,1798898635132);
INSERT INTO "sessions" VALUES('01a2d6b6545784b5f894eb203e3b5495',1798898603095,NULL,0,0,0,0,0,0,NULL,3,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE sign_ins (
	hash TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (hash)
)
 WITHOUT ROWID

;
CREATE TABLE tokens (
	token_hash TEXT NOT NULL, 
	session_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, label TEXT, 
	PRIMARY KEY (token_hash), 
	FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "tokens" VALUES('b9ef8d1b1151b9b3419244db2f5cf9ef','01a2d6b65436b5d3ecb09810f13d4086',1798898603062,NULL);
INSERT INTO "tokens" VALUES('c7ecf4020718c7fa7a66b00dab038c4d','01a2d6b6545784b5f894eb203e3b5495',1798898603095,NULL);
INSERT INTO "tokens" VALUES('d5112afe7a61aaedcf7056ef67a89cd5','01a2d6b6544ea4e9492637c5ae09e54c',1798898605112,NULL);
INSERT INTO "tokens" VALUES('f1cb615c4a20d1e41a84328e2ab8dba7','01a2d6b6544ea4e9492637c5ae09e54c',1798898603086,NULL);
CREATE TABLE tournaments (
	number INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	due_at INTEGER, 
	updated_at BIGINT NOT NULL, 
	stage TEXT NOT NULL, 
	overview TEXT NOT NULL, 
	entrants TEXT NOT NULL, 
	openings TEXT NOT NULL, revision BIGINT DEFAULT '1' NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "tournaments" VALUES(1,'_y2M5JxvKhc3zjUHHXyy4w',7,NULL,1798898606911,'running','{"name":"Kept","system":"swiss","swiss_rounds":3,"games_per_pairing":2,"game":"{\"rows\":3,\"columns\":3,\"win_length\":3,\"variant\":\"freestyle\",\"seed\":6176794382916537,\"think_ms\":300,\"allow_undo\":false,\"move_seconds\":null,\"clock\":[300,3],\"join_seconds\":120,\"allow_hints\":false,\"tag\":null,\"is_match\":false,\"rated\":false,\"pool\":null,\"tournament_id\":null,\"opening\":null}","plain_tie_breaks":false,"organiser":"01a2d6b65436b5d3ecb09810f13d4086","invite":"khWANpwA8Y5BL3mtAkLFCgfq3p141InH","auto_advance":true,"starts_at":null,"stage":"running","round":1,"rounds":3,"entrant_count":3,"created_at":1798898606731}','[["01a2d6b65436b5d3ecb09810f13d4086","Ada",false,false,0,null,true],["01a2d6b6544ea4e9492637c5ae09e54c","Bo",false,false,0,null,true],["01a2d6b6545784b5f894eb203e3b5495",null,false,false,0,null,true]]','[]',6);
CREATE TABLE webhook_events (
	id TEXT NOT NULL, 
	type TEXT NOT NULL, 
	data TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	due_at BIGINT NOT NULL, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
CREATE UNIQUE INDEX games_by_id ON games (id);
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX tokens_by_session ON tokens (session_id);
CREATE INDEX request_keys_by_expiry ON request_keys (expires_at);
CREATE INDEX games_by_tag ON games (creator, tag, number) WHERE tag IS NOT NULL;
CREATE INDEX memberships_by_attention ON memberships (session_id, attention, game_number) WHERE attention IS NOT NULL;
CREATE INDEX sessions_by_alias ON sessions (alias) WHERE alias IS NOT NULL;
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);
CREATE INDEX ratings_by_idleness ON ratings (idle_at) WHERE idle_at IS NOT NULL;
CREATE UNIQUE INDEX tournaments_by_id ON tournaments (id);
CREATE INDEX participations_by_session ON participations (session_id, tournament_number);
CREATE UNIQUE INDEX sessions_by_user ON sessions (user, issuer) WHERE "user" IS NOT NULL;
CREATE INDEX links_by_session ON links (session_id);
CREATE INDEX links_by_token ON links (token);
CREATE INDEX links_by_expiry ON links (expires_at);
CREATE UNIQUE INDEX recovery_codes_by_hash ON recovery_codes (hash);
CREATE INDEX sign_ins_by_expiry ON sign_ins (expires_at);
CREATE UNIQUE INDEX games_by_seek ON games (seek) WHERE seek IS NOT NULL;
CREATE INDEX ratings_by_rank ON ratings (category, established, low_estimate, session_id);
CREATE INDEX sessions_by_seats_due ON sessions (seats_due_at) WHERE seats_due_at IS NOT NULL;
CREATE INDEX clubs_by_owner ON clubs (owner);
CREATE INDEX club_members_by_session ON club_members (session_id);
CREATE INDEX club_tournaments_by_club ON club_tournaments (club_id, tournament_number);
CREATE INDEX notes_by_session ON notes (session_id, game_number);
CREATE UNIQUE INDEX imports_by_fingerprint ON imports (session_id, fingerprint, copy);
CREATE INDEX memberships_by_session ON memberships (session_id, status, game_number, day, variant, names);
CREATE INDEX webhook_events_by_due ON webhook_events (due_at);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX results_by_version ON results (tournament_number, version);
COMMIT;
