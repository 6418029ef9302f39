BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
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
INSERT INTO "blocks" VALUES('01a2c525e762b6a2760ea8941d7d1d8b','01a2c525e7593d99bc183cbddf8ebac6',1798603928220);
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
	updated_at BIGINT NOT NULL, state TEXT, played_at TEXT, tag TEXT, wish TEXT, pauses INTEGER, deadline_held_until BIGINT, tournament_id TEXT, 
	PRIMARY KEY (number)
);
INSERT INTO "games" VALUES(1,'wcm5mhBE7ocCW6LPY2GsLw','01a2c525e7593d99bc183cbddf8ebac6','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":1,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2c525e7593d99bc183cbddf8ebac6","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null}]','[[0,null],[4,"minimax"],[1,null],[2,"block"]]',2,0,NULL,NULL,NULL,NULL,4,1798603925351,1798603925387,'{"counts":true,"board_version":4,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":2,"standing":["playing",null,null,[]]}','[1798603925364,1798603925371,1798603925379,1798603925380]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(2,'9shmc68D5kDVQJY-I6KnYw','01a2c525e7593d99bc183cbddf8ebac6','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":4852605184327106,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2c525e7593d99bc183cbddf8ebac6","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null}]','[[0,null],[4,"minimax"],[1,null],[2,"block"],[3,null],[6,"win"]]',6,0,NULL,NULL,NULL,NULL,4,1798603925394,1798603925410,'{"counts":false,"board_version":4,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","line",1,[2,4,6]]}','[1798603925400,1798603925400,1798603925405,1798603925405,1798603925410,1798603925410]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(3,'w3cbWNzrqsbTbS71Qf6k_w','01a2c525e7593d99bc183cbddf8ebac6','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":64639110681801,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2c525e7593d99bc183cbddf8ebac6","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2c525e7593d99bc183cbddf8ebac6","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null}]','[[0,null],[4,null],[8,null],[1,null],[7,null],[6,null],[2,null],[5,null],[3,null]]',9,0,NULL,NULL,NULL,NULL,1,1798603925419,1798603925419,'{"counts":false,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","draw",null,[]]}','[null,null,null,null,null,null,null,null,null]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(4,'j-MGMmA5R1onN3Mbo6DVkw','01a2c525e7593d99bc183cbddf8ebac6','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":7308884345797259,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"bot","name":null,"difficulty":"easy","strategy":["random"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2c525e7593d99bc183cbddf8ebac6","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null}]','[[8,"random"]]',1,1,NULL,NULL,NULL,NULL,2,1798603925425,1798603925430,'{"counts":true,"board_version":2,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}','[1798603925430]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(5,'hY0T_NXwUE3SiP5v8og1jQ','01a2c525e7593d99bc183cbddf8ebac6','{"rows":15,"columns":15,"win_length":5,"variant":"freestyle","seed":7868404502649578,"think_ms":50,"allow_undo":false,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2c525e7593d99bc183cbddf8ebac6","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"bot","name":null,"difficulty":"hard","strategy":["win","block","heuristic"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null}]','[[112,null],[97,"heuristic"]]',2,0,NULL,NULL,NULL,NULL,2,1798603925436,1798603925442,'{"counts":true,"board_version":2,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}','[1798603925441,1798603925442]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(6,'Dt6FkvLm2zgapH37XuEH5g','01a2c525e7593d99bc183cbddf8ebac6','{"rows":4,"columns":7,"win_length":3,"variant":"freestyle","seed":3482520676656882,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"🐱","kind":"human","name":"O''Neil \"%s\"","difficulty":null,"strategy":null,"session":"01a2c525e7593d99bc183cbddf8ebac6","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"X","kind":"bot","name":null,"difficulty":"medium","strategy":["win","block","random"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"bot","name":null,"difficulty":null,"strategy":["fork","random"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null}]','[[0,null],[3,"random"],[24,"random"]]',3,0,NULL,NULL,NULL,NULL,2,1798603925447,1798603925452,'{"counts":true,"board_version":2,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}','[1798603925451,1798603925452,1798603925452]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(7,'dEKL4w70wSRAzLS0bvOL0A','01a2c525e7593d99bc183cbddf8ebac6','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":2726337337497749,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"bot","name":null,"difficulty":null,"strategy":["center","first_empty"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null}]','[[4,"center"]]',1,0,NULL,NULL,NULL,NULL,2,1798603925456,1798603925462,'{"counts":true,"board_version":2,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}','[1798603925462]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(8,'Z3tSpMnVXaEnqN-P7382Cg','01a2c525e7593d99bc183cbddf8ebac6','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":5887230052960147,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2c525e7593d99bc183cbddf8ebac6","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null}]','[]',0,0,'{"seat":0,"reason":"resignation","winner":1,"detail":null,"absent":[]}',NULL,'MoHXGN1aAlM7MQ4UKnBidg',NULL,3,1798603925466,1798603925474,'{"counts":false,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","resignation",1,[]]}','[]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(9,'MoHXGN1aAlM7MQ4UKnBidg','01a2c525e7593d99bc183cbddf8ebac6','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":3152081726209572,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2c525e7593d99bc183cbddf8ebac6","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null}]','[[0,"minimax"]]',1,0,NULL,NULL,NULL,NULL,1,1798603925482,1798603925482,'{"counts":true,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}','[1798603925482]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(10,'ZGI2qwqevnkDicNWhRyyKQ','01a2c525e7593d99bc183cbddf8ebac6','{"rows":5,"columns":5,"win_length":5,"variant":"freestyle","seed":2194328586741113,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2c525e7593d99bc183cbddf8ebac6","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":"01a2c525e75fb011d14236567b269a99","invite":"9MJPz0TIcRXPtzJDeiukaZYSkc2h0_m7","level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"A","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":null,"invite":"SJXqBzln5F2uvMjIy5XAOz_fd-uhBnpX","level":null,"challenged":null,"has_own_name":false,"rating":null}]','[]',0,0,NULL,NULL,NULL,NULL,2,1798603925487,1798603925493,'{"counts":true,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["waiting",null,null,[]]}','[]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(11,'6tj5XsiZhQtSSz6-8KhYnA','01a2c525e7593d99bc183cbddf8ebac6','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":8321001445762243,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":"01a2c525e75fb011d14236567b269a99","invite":"kn0kgBr56VC7rtL6f_tLrWzsl3sdL1By","level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":"01a2c525e762b6a2760ea8941d7d1d8b","invite":"uIBsxJ0VPUurgBQfHSfqdxBLqEjOi6zB","level":null,"challenged":null,"has_own_name":false,"rating":null}]','[]',0,0,NULL,NULL,NULL,NULL,3,1798603925497,1798603925505,'{"counts":true,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}','[]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(12,'5q51STcqshHyNaFQwRxdog','01a2c525e7593d99bc183cbddf8ebac6','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":3292677579715629,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2c525e7593d99bc183cbddf8ebac6","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2c525e75fb011d14236567b269a99","invite":"ITxt9n8uBCOcaPCbngjsD_YUdTN6NpQT","level":null,"challenged":null,"has_own_name":true,"rating":null}]','[[4,null],[0,null]]',2,0,NULL,'{"id":"j7hrpUF48cCzl22YCH4yMw","action":"undo","by":0,"waiting_for":[1]}',NULL,NULL,3,1798603925508,1798603925515,'{"counts":false,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}','[null,null]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(13,'6rh8Q59zDDaVycfsf-urlQ','01a2c525e7593d99bc183cbddf8ebac6','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":3996883900222722,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2c525e7593d99bc183cbddf8ebac6","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2c525e75fb011d14236567b269a99","invite":"Kj16qQl0gfNDtPYZd4z80n8rHFMyx9-y","level":null,"challenged":null,"has_own_name":true,"rating":null}]','[[4,null]]',0,0,NULL,'{"id":"R5G2ArJCD5oJf5ivHIjD5Q","action":"redo","by":0,"waiting_for":[1]}',NULL,NULL,5,1798603925519,1798603925534,'{"counts":false,"board_version":4,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":1,"standing":["playing",null,null,[]]}','[null]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(14,'43Jiy-8SP1KkC9fSAR7paQ','01a2c525e7593d99bc183cbddf8ebac6','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":2631523726844011,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2c525e7593d99bc183cbddf8ebac6","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2c525e75fb011d14236567b269a99","invite":"fxj-hq31cgv5k9bbujzpfxGOlWM-KHES","level":null,"challenged":null,"has_own_name":true,"rating":null}]','[]',0,0,'{"seat":1,"reason":"resignation","winner":0,"detail":null,"absent":[]}','{"id":"gdGupO8nFNmsyz1smySEmA","action":"rematch","by":1,"waiting_for":[0]}',NULL,NULL,4,1798603925537,1798603925548,'{"counts":false,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","resignation",0,[]]}','[]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(15,'6Pb3TEPBzJhqlviiQMunyg','01a2c525e7593d99bc183cbddf8ebac6','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":3311996324591651,"think_ms":300,"allow_undo":true,"move_seconds":3600,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2c525e7593d99bc183cbddf8ebac6","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2c525e75fb011d14236567b269a99","invite":"-RmsUFCBtJm4hqE3Lb8dC7o-pPJCbxdk","level":null,"challenged":null,"has_own_name":true,"rating":null}]','[[4,null]]',1,0,NULL,NULL,NULL,32472144000000,3,1798603925551,1798603925557,'{"counts":true,"board_version":3,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}','[1798603925557]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(16,'70gZE59e4oDk-3g_0NLzkA','01a2c525e7593d99bc183cbddf8ebac6','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":7056170537586871,"think_ms":300,"allow_undo":true,"move_seconds":1,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2c525e7593d99bc183cbddf8ebac6","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2c525e75fb011d14236567b269a99","invite":"m-MtmVL0ITdAnu12AvarkOLdpFWvPj6w","level":null,"challenged":null,"has_own_name":true,"rating":null}]','[]',0,0,'{"seat":0,"reason":"timeout","winner":1,"detail":null,"absent":[]}',NULL,NULL,NULL,3,1798603925559,1798603926791,'{"counts":false,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","timeout",1,[]]}','[]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(17,'H7IUzcHdNpkt7gJwPbfbcw','01a2c525e7593d99bc183cbddf8ebac6','{"rows":6,"columns":7,"win_length":4,"variant":"gravity","seed":8407664496086305,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2c525e7593d99bc183cbddf8ebac6","invite":null,"level":null,"challenged":null,"has_own_name":true,"rating":null},{"mark":"O","kind":"bot","name":null,"difficulty":null,"strategy":null,"session":null,"invite":null,"level":2,"challenged":null,"has_own_name":false,"rating":null}]','[]',0,0,NULL,NULL,NULL,NULL,1,1798603926830,1798603926830,'{"counts":true,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}','[]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(18,'X4BcfiDeS5o9u9zH6r6VKA','01a2c525e7593d99bc183cbddf8ebac6','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":5327467392023229,"think_ms":300,"allow_undo":false,"move_seconds":null,"clock":null,"join_seconds":600,"allow_hints":false,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2c525e7593d99bc183cbddf8ebac6","invite":null,"level":null,"challenged":null,"has_own_name":true,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2c525e75fb011d14236567b269a99","has_own_name":true,"rating":null}]','[]',0,0,NULL,NULL,NULL,32472144000000,1,1798603926841,1798603926841,'{"counts":true,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["waiting",null,null,[]]}','[]',NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(19,'ESubJRKE_OSQlxSJ6F7f4Q','01a2c525e7593d99bc183cbddf8ebac6','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":2768727196246662,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":"cup","is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2c525e75fb011d14236567b269a99","has_own_name":true,"rating":null},{"mark":"O","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2c525e762b6a2760ea8941d7d1d8b","has_own_name":false,"rating":null}]','[]',0,0,'{"seat":1,"reason":"resignation","winner":0,"detail":"ruling","absent":[]}',NULL,NULL,NULL,2,1798603926848,1798603926854,'{"counts":false,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","resignation",0,[]]}','[]','cup',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(20,'h6gHQxXkHwdKi2P7gJgieA','01a2c525e7593d99bc183cbddf8ebac6','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":8949953060805273,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":1,"allow_hints":true,"tag":"cup","is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2c525e75fb011d14236567b269a99","has_own_name":true,"rating":null},{"mark":"O","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2c525e762b6a2760ea8941d7d1d8b","has_own_name":false,"rating":null}]','[]',0,0,'{"seat":0,"reason":"timeout","winner":null,"detail":"no_show","absent":[0,1]}',NULL,NULL,NULL,3,1798603926859,1798603928087,'{"counts":false,"board_version":1,"clocks":null,"leavers":["01a2c525e762b6a2760ea8941d7d1d8b"],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","timeout",null,[]]}','[]','cup',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(21,'cjXrut9tKmkviivJUGQw1Q','01a2c525e7593d99bc183cbddf8ebac6','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":6707994890625975,"think_ms":300,"allow_undo":false,"move_seconds":null,"clock":[300,3],"join_seconds":null,"allow_hints":false,"tag":null,"is_match":true,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2c525e75fb011d14236567b269a99","invite":null,"level":null,"challenged":null,"has_own_name":true,"rating":null},{"mark":"O","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2c525e7593d99bc183cbddf8ebac6","invite":null,"level":null,"challenged":null,"has_own_name":true,"rating":null}]','[[4,null],[0,null]]',2,0,NULL,NULL,NULL,32472144000000,4,1798603928092,1798603928101,'{"counts":true,"board_version":4,"clocks":[[303000,303000],[0,1]],"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}','[1798603928099,1798603928101]',NULL,NULL,1,NULL,NULL);
INSERT INTO "games" VALUES(22,'eUvSF7f1HKDe0cg828eo9Q','01a2c525e7593d99bc183cbddf8ebac6','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":5516697984554001,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2c525e7593d99bc183cbddf8ebac6","invite":null,"level":null,"challenged":null,"has_own_name":true,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2c525e75fb011d14236567b269a99","invite":"VMEQRqv3W2hf46dbbiSreS7GWOFjOALf","level":null,"challenged":null,"has_own_name":true,"rating":null}]','[]',0,0,NULL,NULL,NULL,NULL,3,1798603928104,1798603928110,'{"counts":true,"board_version":1,"clocks":null,"leavers":[],"draw_offer":[0,[0]],"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}','[]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(23,'aNnTHe86kJy6abyMsWu-Iw','01a2c525e7593d99bc183cbddf8ebac6','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":1359572252565846,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2c525e7593d99bc183cbddf8ebac6","invite":null,"level":null,"challenged":null,"has_own_name":true,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2c525e75fb011d14236567b269a99","invite":"4Mv6E9zaQz5Je_DrtN8BQjcbnYW5s2Q2","level":null,"challenged":null,"has_own_name":true,"rating":null}]','[]',0,0,'{"seat":null,"reason":"draw","winner":null,"detail":"aborted","absent":[]}',NULL,NULL,NULL,3,1798603928113,1798603928119,'{"counts":false,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","draw",null,[]]}','[]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(24,'0JP-JvWTMXMbChKwtIeL1A','01a2c525e7593d99bc183cbddf8ebac6','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":8042714848793594,"think_ms":300,"allow_undo":false,"move_seconds":600,"clock":null,"join_seconds":null,"allow_hints":false,"tag":null,"is_match":false,"rated":true,"pool":"kept","tournament_id":null,"opening":null}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2c525e7593d99bc183cbddf8ebac6","invite":null,"level":null,"challenged":null,"has_own_name":true,"rating":[1500,true,162]},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2c525e75fb011d14236567b269a99","invite":"blD5QI9v5pyQFnpFF1IJOYyN3FXlEcl6","level":null,"challenged":null,"has_own_name":true,"rating":[1500,true,-162]}]','[[4,null],[0,null]]',2,0,'{"seat":1,"reason":"resignation","winner":0,"detail":null,"absent":[]}',NULL,NULL,NULL,5,1798603928121,1798603928133,'{"counts":false,"board_version":4,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","resignation",0,[]]}','[1798603928128,1798603928131]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(25,'YZlx-HNgHHOIbqUw8QXEMw','01a2c525e7593d99bc183cbddf8ebac6','{"rows":15,"columns":15,"win_length":5,"variant":"freestyle","seed":273449766740479,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":"swap2"}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2c525e7593d99bc183cbddf8ebac6","invite":null,"level":null,"challenged":null,"has_own_name":true,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2c525e75fb011d14236567b269a99","invite":"dBYYVu05PG6NxlUo_IBaN7KoEJZwYTIF","level":null,"challenged":null,"has_own_name":true,"rating":null}]','[[112,null],[113,null],[127,null]]',3,0,NULL,NULL,NULL,NULL,5,1798603928138,1798603928148,'{"counts":true,"board_version":5,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}','[1798603928143,1798603928146,1798603928148]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(26,'FgzIVJ3ec-eKRngOciHAFg','01a2c525e7593d99bc183cbddf8ebac6','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":287719925956137,"think_ms":300,"allow_undo":false,"move_seconds":null,"clock":[300,3],"join_seconds":120,"allow_hints":false,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":"vR_bj4ibc04NJ_7v1fHHtg","opening":null}','[{"mark":"X","kind":"guest","name":"Ada","difficulty":null,"strategy":null,"session":"01a2c525e7593d99bc183cbddf8ebac6","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2c525e75fb011d14236567b269a99","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null}]','[]',0,0,'{"seat":0,"reason":"resignation","winner":1,"detail":null,"absent":[]}',NULL,NULL,NULL,5,1798603928190,1798603928206,'{"counts":false,"board_version":1,"clocks":[[300000,300000],[]],"leavers":["01a2c525e7593d99bc183cbddf8ebac6"],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","resignation",1,[]]}','[]',NULL,NULL,NULL,NULL,'vR_bj4ibc04NJ_7v1fHHtg');
INSERT INTO "games" VALUES(27,'avgQHxBdHNPI_v7UEISXSA','01a2c525e7593d99bc183cbddf8ebac6','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":2814685999408275,"think_ms":300,"allow_undo":false,"move_seconds":null,"clock":[300,3],"join_seconds":120,"allow_hints":false,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":"vR_bj4ibc04NJ_7v1fHHtg","opening":null}','[{"mark":"X","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2c525e75fb011d14236567b269a99","has_own_name":false,"rating":null},{"mark":"O","kind":"guest","name":"Ada","difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2c525e7593d99bc183cbddf8ebac6","has_own_name":false,"rating":null}]','[]',0,0,NULL,NULL,NULL,32472144000000,1,1798603928210,1798603928210,'{"counts":true,"board_version":1,"clocks":[[300000,300000],[]],"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["waiting",null,null,[]]}','[]',NULL,NULL,1,NULL,'vR_bj4ibc04NJ_7v1fHHtg');
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	beat_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "heartbeat" VALUES(1,32472144000000);
CREATE TABLE links (
	hash TEXT NOT NULL, 
	token TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(token) REFERENCES tokens (hash) ON DELETE CASCADE
)
 WITHOUT ROWID

;
CREATE TABLE memberships (
	game_number INTEGER NOT NULL, 
	session_id TEXT NOT NULL, 
	status TEXT NOT NULL, attention INTEGER, 
	PRIMARY KEY (game_number, session_id), 
	FOREIGN KEY(game_number) REFERENCES games (number) ON DELETE CASCADE, 
	FOREIGN KEY(session_id) REFERENCES sessions (id)
)
 WITHOUT ROWID

;
INSERT INTO "memberships" VALUES(1,'01a2c525e7593d99bc183cbddf8ebac6','playing',NULL);
INSERT INTO "memberships" VALUES(2,'01a2c525e7593d99bc183cbddf8ebac6','finished',NULL);
INSERT INTO "memberships" VALUES(3,'01a2c525e7593d99bc183cbddf8ebac6','finished',NULL);
INSERT INTO "memberships" VALUES(4,'01a2c525e7593d99bc183cbddf8ebac6','playing',NULL);
INSERT INTO "memberships" VALUES(5,'01a2c525e7593d99bc183cbddf8ebac6','playing',NULL);
INSERT INTO "memberships" VALUES(6,'01a2c525e7593d99bc183cbddf8ebac6','playing',NULL);
INSERT INTO "memberships" VALUES(7,'01a2c525e7593d99bc183cbddf8ebac6','playing',NULL);
INSERT INTO "memberships" VALUES(8,'01a2c525e7593d99bc183cbddf8ebac6','finished',NULL);
INSERT INTO "memberships" VALUES(9,'01a2c525e7593d99bc183cbddf8ebac6','playing',NULL);
INSERT INTO "memberships" VALUES(10,'01a2c525e7593d99bc183cbddf8ebac6','waiting',1);
INSERT INTO "memberships" VALUES(10,'01a2c525e75fb011d14236567b269a99','waiting',1);
INSERT INTO "memberships" VALUES(11,'01a2c525e7593d99bc183cbddf8ebac6','playing',1);
INSERT INTO "memberships" VALUES(11,'01a2c525e75fb011d14236567b269a99','playing',2);
INSERT INTO "memberships" VALUES(11,'01a2c525e762b6a2760ea8941d7d1d8b','playing',1);
INSERT INTO "memberships" VALUES(12,'01a2c525e7593d99bc183cbddf8ebac6','playing',2);
INSERT INTO "memberships" VALUES(12,'01a2c525e75fb011d14236567b269a99','playing',2);
INSERT INTO "memberships" VALUES(13,'01a2c525e7593d99bc183cbddf8ebac6','playing',2);
INSERT INTO "memberships" VALUES(13,'01a2c525e75fb011d14236567b269a99','playing',2);
INSERT INTO "memberships" VALUES(14,'01a2c525e7593d99bc183cbddf8ebac6','finished',2);
INSERT INTO "memberships" VALUES(14,'01a2c525e75fb011d14236567b269a99','finished',NULL);
INSERT INTO "memberships" VALUES(15,'01a2c525e7593d99bc183cbddf8ebac6','playing',1);
INSERT INTO "memberships" VALUES(15,'01a2c525e75fb011d14236567b269a99','playing',2);
INSERT INTO "memberships" VALUES(16,'01a2c525e7593d99bc183cbddf8ebac6','finished',NULL);
INSERT INTO "memberships" VALUES(16,'01a2c525e75fb011d14236567b269a99','finished',NULL);
INSERT INTO "memberships" VALUES(17,'01a2c525e7593d99bc183cbddf8ebac6','playing',NULL);
INSERT INTO "memberships" VALUES(18,'01a2c525e7593d99bc183cbddf8ebac6','waiting',1);
INSERT INTO "memberships" VALUES(18,'01a2c525e75fb011d14236567b269a99','waiting',2);
INSERT INTO "memberships" VALUES(19,'01a2c525e7593d99bc183cbddf8ebac6','finished',NULL);
INSERT INTO "memberships" VALUES(19,'01a2c525e75fb011d14236567b269a99','finished',NULL);
INSERT INTO "memberships" VALUES(19,'01a2c525e762b6a2760ea8941d7d1d8b','finished',NULL);
INSERT INTO "memberships" VALUES(20,'01a2c525e7593d99bc183cbddf8ebac6','finished',NULL);
INSERT INTO "memberships" VALUES(20,'01a2c525e75fb011d14236567b269a99','finished',NULL);
INSERT INTO "memberships" VALUES(20,'01a2c525e762b6a2760ea8941d7d1d8b','left',NULL);
INSERT INTO "memberships" VALUES(21,'01a2c525e7593d99bc183cbddf8ebac6','playing',1);
INSERT INTO "memberships" VALUES(21,'01a2c525e75fb011d14236567b269a99','playing',2);
INSERT INTO "memberships" VALUES(22,'01a2c525e7593d99bc183cbddf8ebac6','playing',2);
INSERT INTO "memberships" VALUES(22,'01a2c525e75fb011d14236567b269a99','playing',1);
INSERT INTO "memberships" VALUES(23,'01a2c525e7593d99bc183cbddf8ebac6','finished',NULL);
INSERT INTO "memberships" VALUES(23,'01a2c525e75fb011d14236567b269a99','finished',NULL);
INSERT INTO "memberships" VALUES(24,'01a2c525e7593d99bc183cbddf8ebac6','finished',NULL);
INSERT INTO "memberships" VALUES(24,'01a2c525e75fb011d14236567b269a99','finished',NULL);
INSERT INTO "memberships" VALUES(25,'01a2c525e7593d99bc183cbddf8ebac6','playing',1);
INSERT INTO "memberships" VALUES(25,'01a2c525e75fb011d14236567b269a99','playing',2);
INSERT INTO "memberships" VALUES(26,'01a2c525e7593d99bc183cbddf8ebac6','left',NULL);
INSERT INTO "memberships" VALUES(26,'01a2c525e75fb011d14236567b269a99','finished',NULL);
INSERT INTO "memberships" VALUES(27,'01a2c525e7593d99bc183cbddf8ebac6','waiting',2);
INSERT INTO "memberships" VALUES(27,'01a2c525e75fb011d14236567b269a99','waiting',2);
CREATE TABLE notices (
	number INTEGER NOT NULL, 
	origin TEXT NOT NULL, 
	news TEXT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "notices" VALUES(1,'0da243f4d389bfb2','wcm5mhBE7ocCW6LPY2GsLw,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(2,'0da243f4d389bfb2','wcm5mhBE7ocCW6LPY2GsLw,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(3,'0da243f4d389bfb2','wcm5mhBE7ocCW6LPY2GsLw,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(4,'0da243f4d389bfb2','wcm5mhBE7ocCW6LPY2GsLw,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(5,'0da243f4d389bfb2','9shmc68D5kDVQJY-I6KnYw,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(6,'0da243f4d389bfb2','9shmc68D5kDVQJY-I6KnYw,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(7,'0da243f4d389bfb2','9shmc68D5kDVQJY-I6KnYw,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(8,'0da243f4d389bfb2','9shmc68D5kDVQJY-I6KnYw,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(9,'0da243f4d389bfb2','w3cbWNzrqsbTbS71Qf6k_w,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(10,'0da243f4d389bfb2','j-MGMmA5R1onN3Mbo6DVkw,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(11,'0da243f4d389bfb2','j-MGMmA5R1onN3Mbo6DVkw,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(12,'0da243f4d389bfb2','hY0T_NXwUE3SiP5v8og1jQ,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(13,'0da243f4d389bfb2','hY0T_NXwUE3SiP5v8og1jQ,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(14,'0da243f4d389bfb2','Dt6FkvLm2zgapH37XuEH5g,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(15,'0da243f4d389bfb2','Dt6FkvLm2zgapH37XuEH5g,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(16,'0da243f4d389bfb2','dEKL4w70wSRAzLS0bvOL0A,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(17,'0da243f4d389bfb2','dEKL4w70wSRAzLS0bvOL0A,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(18,'0da243f4d389bfb2','Z3tSpMnVXaEnqN-P7382Cg,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(19,'0da243f4d389bfb2','Z3tSpMnVXaEnqN-P7382Cg,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(20,'0da243f4d389bfb2','Z3tSpMnVXaEnqN-P7382Cg,01a2c525e7593d99bc183cbddf8ebac6 MoHXGN1aAlM7MQ4UKnBidg,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(21,'0da243f4d389bfb2','ZGI2qwqevnkDicNWhRyyKQ,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(22,'0da243f4d389bfb2','ZGI2qwqevnkDicNWhRyyKQ,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(23,'0da243f4d389bfb2','6tj5XsiZhQtSSz6-8KhYnA,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(24,'0da243f4d389bfb2','6tj5XsiZhQtSSz6-8KhYnA,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(25,'0da243f4d389bfb2','6tj5XsiZhQtSSz6-8KhYnA,01a2c525e762b6a2760ea8941d7d1d8b,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(26,'0da243f4d389bfb2','5q51STcqshHyNaFQwRxdog,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(27,'0da243f4d389bfb2','5q51STcqshHyNaFQwRxdog,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(28,'0da243f4d389bfb2','5q51STcqshHyNaFQwRxdog,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(29,'0da243f4d389bfb2','6rh8Q59zDDaVycfsf-urlQ,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(30,'0da243f4d389bfb2','6rh8Q59zDDaVycfsf-urlQ,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(31,'0da243f4d389bfb2','6rh8Q59zDDaVycfsf-urlQ,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(32,'0da243f4d389bfb2','6rh8Q59zDDaVycfsf-urlQ,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(33,'0da243f4d389bfb2','6rh8Q59zDDaVycfsf-urlQ,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(34,'0da243f4d389bfb2','43Jiy-8SP1KkC9fSAR7paQ,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(35,'0da243f4d389bfb2','43Jiy-8SP1KkC9fSAR7paQ,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(36,'0da243f4d389bfb2','43Jiy-8SP1KkC9fSAR7paQ,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(37,'0da243f4d389bfb2','43Jiy-8SP1KkC9fSAR7paQ,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(38,'0da243f4d389bfb2','6Pb3TEPBzJhqlviiQMunyg,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(39,'0da243f4d389bfb2','6Pb3TEPBzJhqlviiQMunyg,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(40,'0da243f4d389bfb2','6Pb3TEPBzJhqlviiQMunyg,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(41,'0da243f4d389bfb2','70gZE59e4oDk-3g_0NLzkA,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(42,'0da243f4d389bfb2','70gZE59e4oDk-3g_0NLzkA,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(43,'0da243f4d389bfb2','70gZE59e4oDk-3g_0NLzkA,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(44,'0da243f4d389bfb2','H7IUzcHdNpkt7gJwPbfbcw,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(45,'0da243f4d389bfb2','X4BcfiDeS5o9u9zH6r6VKA,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(46,'0da243f4d389bfb2','ESubJRKE_OSQlxSJ6F7f4Q,01a2c525e762b6a2760ea8941d7d1d8b,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(47,'0da243f4d389bfb2','ESubJRKE_OSQlxSJ6F7f4Q,01a2c525e762b6a2760ea8941d7d1d8b,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(48,'0da243f4d389bfb2','h6gHQxXkHwdKi2P7gJgieA,01a2c525e762b6a2760ea8941d7d1d8b,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(49,'0da243f4d389bfb2','h6gHQxXkHwdKi2P7gJgieA,01a2c525e762b6a2760ea8941d7d1d8b,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(50,'0da243f4d389bfb2','h6gHQxXkHwdKi2P7gJgieA,01a2c525e762b6a2760ea8941d7d1d8b,01a2c525e7593d99bc183cbddf8ebac6,01a2c525e75fb011d14236567b269a99');
INSERT INTO "notices" VALUES(51,'0da243f4d389bfb2','cjXrut9tKmkviivJUGQw1Q,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(52,'0da243f4d389bfb2','cjXrut9tKmkviivJUGQw1Q,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(53,'0da243f4d389bfb2','cjXrut9tKmkviivJUGQw1Q,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(54,'0da243f4d389bfb2','cjXrut9tKmkviivJUGQw1Q,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(55,'0da243f4d389bfb2','eUvSF7f1HKDe0cg828eo9Q,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(56,'0da243f4d389bfb2','eUvSF7f1HKDe0cg828eo9Q,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(57,'0da243f4d389bfb2','eUvSF7f1HKDe0cg828eo9Q,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(58,'0da243f4d389bfb2','aNnTHe86kJy6abyMsWu-Iw,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(59,'0da243f4d389bfb2','aNnTHe86kJy6abyMsWu-Iw,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(60,'0da243f4d389bfb2','aNnTHe86kJy6abyMsWu-Iw,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(61,'0da243f4d389bfb2','0JP-JvWTMXMbChKwtIeL1A,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(62,'0da243f4d389bfb2','0JP-JvWTMXMbChKwtIeL1A,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(63,'0da243f4d389bfb2','0JP-JvWTMXMbChKwtIeL1A,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(64,'0da243f4d389bfb2','0JP-JvWTMXMbChKwtIeL1A,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(65,'0da243f4d389bfb2','0JP-JvWTMXMbChKwtIeL1A,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(66,'0da243f4d389bfb2','YZlx-HNgHHOIbqUw8QXEMw,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(67,'0da243f4d389bfb2','YZlx-HNgHHOIbqUw8QXEMw,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(68,'0da243f4d389bfb2','YZlx-HNgHHOIbqUw8QXEMw,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(69,'0da243f4d389bfb2','YZlx-HNgHHOIbqUw8QXEMw,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(70,'0da243f4d389bfb2','YZlx-HNgHHOIbqUw8QXEMw,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(71,'0da243f4d389bfb2','FgzIVJ3ec-eKRngOciHAFg,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(72,'0da243f4d389bfb2','FgzIVJ3ec-eKRngOciHAFg,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(73,'0da243f4d389bfb2','FgzIVJ3ec-eKRngOciHAFg,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(74,'0da243f4d389bfb2','FgzIVJ3ec-eKRngOciHAFg,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(75,'0da243f4d389bfb2','FgzIVJ3ec-eKRngOciHAFg,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "notices" VALUES(76,'0da243f4d389bfb2','avgQHxBdHNPI_v7UEISXSA,01a2c525e75fb011d14236567b269a99,01a2c525e7593d99bc183cbddf8ebac6');
CREATE TABLE participations (
	tournament_number INTEGER NOT NULL, 
	session_id TEXT NOT NULL, 
	PRIMARY KEY (tournament_number, session_id), 
	FOREIGN KEY(tournament_number) REFERENCES tournaments (number) ON DELETE CASCADE, 
	FOREIGN KEY(session_id) REFERENCES sessions (id)
)
 WITHOUT ROWID

;
INSERT INTO "participations" VALUES(1,'01a2c525e7593d99bc183cbddf8ebac6');
INSERT INTO "participations" VALUES(1,'01a2c525e75fb011d14236567b269a99');
INSERT INTO "participations" VALUES(1,'01a2c525e762b6a2760ea8941d7d1d8b');
CREATE TABLE ratings (
	session_id TEXT NOT NULL, 
	category TEXT NOT NULL, 
	value DOUBLE NOT NULL, 
	deviation DOUBLE NOT NULL, 
	volatility DOUBLE NOT NULL, 
	lower_bound DOUBLE NOT NULL, 
	games BIGINT NOT NULL, 
	idle_at BIGINT, 
	PRIMARY KEY (session_id, category), 
	FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "ratings" VALUES('01a2c525e7593d99bc183cbddf8ebac6','freestyle 3 3 3 kept',1.66231089390629790608e+03,2.90318963717980466293e+02,5.99996753723381417988e-02,1.08167296647033708725e+03,1,32472144000000);
INSERT INTO "ratings" VALUES('01a2c525e75fb011d14236567b269a99','freestyle 3 3 3 kept',1.33768910609370209388e+03,2.90318963717980466293e+02,5.99996753723381417988e-02,7.57051178657741161278e+02,1,32472144000000);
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
INSERT INTO "request_keys" VALUES('01a2c525e7593d99bc183cbddf8ebac6','79f076abdd19a752db7267bfff2f9022','83f62f0be632c038754957da8c187a7c','H7IUzcHdNpkt7gJwPbfbcw','created',32472144000000);
CREATE TABLE results (
	tournament_number INTEGER NOT NULL, 
	game_id TEXT NOT NULL, 
	session_id TEXT NOT NULL, 
	result TEXT, 
	PRIMARY KEY (tournament_number, game_id, session_id), 
	FOREIGN KEY(tournament_number) REFERENCES tournaments (number) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES(1,'FgzIVJ3ec-eKRngOciHAFg','01a2c525e7593d99bc183cbddf8ebac6','lost');
INSERT INTO "results" VALUES(1,'FgzIVJ3ec-eKRngOciHAFg','01a2c525e75fb011d14236567b269a99','won');
CREATE TABLE sessions (
	id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, name TEXT, people_won BIGINT DEFAULT '0' NOT NULL, people_drawn BIGINT DEFAULT '0' NOT NULL, people_lost BIGINT DEFAULT '0' NOT NULL, bots_won BIGINT DEFAULT '0' NOT NULL, bots_drawn BIGINT DEFAULT '0' NOT NULL, bots_lost BIGINT DEFAULT '0' NOT NULL, challenges TEXT, inbox_version BIGINT DEFAULT '0' NOT NULL, alias TEXT, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "sessions" VALUES('01a2c525e7593d99bc183cbddf8ebac6',1798603925337,'Ada',2,0,2,0,0,2,NULL,0,NULL);
INSERT INTO "sessions" VALUES('01a2c525e75fb011d14236567b269a99',1798603925343,'Bo',2,0,2,0,0,0,'nobody',3,NULL);
INSERT INTO "sessions" VALUES('01a2c525e762b6a2760ea8941d7d1d8b',1798603925346,NULL,0,0,0,0,0,0,NULL,3,NULL);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	session_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "tokens" VALUES('1c5015b1c51ed55f39bd3357bba0e89e','01a2c525e7593d99bc183cbddf8ebac6',1798603925337);
INSERT INTO "tokens" VALUES('1efea8e774e038cbab9b980ab555cf03','01a2c525e75fb011d14236567b269a99',1798603926812);
INSERT INTO "tokens" VALUES('3748f084c2d66798c465ef2774db44fd','01a2c525e75fb011d14236567b269a99',1798603925343);
INSERT INTO "tokens" VALUES('b7d6c738a4faff9007670e5fa06951d7','01a2c525e762b6a2760ea8941d7d1d8b',1798603925346);
CREATE TABLE tournaments (
	number INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	due INTEGER, 
	updated_at BIGINT NOT NULL, 
	stage TEXT NOT NULL, 
	overview TEXT NOT NULL, 
	entrants TEXT NOT NULL, 
	pairings TEXT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "tournaments" VALUES(1,'vR_bj4ibc04NJ_7v1fHHtg',7,NULL,1798603928210,'running','{"name":"Kept","system":"swiss","swiss_rounds":3,"games_per_pairing":2,"game":"{\"rows\":3,\"columns\":3,\"win_length\":3,\"variant\":\"freestyle\",\"seed\":2707279613691747,\"think_ms\":300,\"allow_undo\":false,\"move_seconds\":null,\"clock\":[300,3],\"join_seconds\":120,\"allow_hints\":false,\"tag\":null,\"is_match\":false,\"rated\":false,\"pool\":null,\"tournament_id\":null,\"opening\":null}","organiser":"01a2c525e7593d99bc183cbddf8ebac6","invite":"e__J-D1uecodGI3Ali3-O2rX2gAuOAKH","auto_advance":true,"stage":"running","round":1,"rounds":3,"entrant_count":3,"created_at":1798603928152}','[["01a2c525e7593d99bc183cbddf8ebac6","Ada",false],["01a2c525e75fb011d14236567b269a99","Bo",false],["01a2c525e762b6a2760ea8941d7d1d8b",null,false]]','[[1,"01a2c525e7593d99bc183cbddf8ebac6","01a2c525e75fb011d14236567b269a99",["FgzIVJ3ec-eKRngOciHAFg","avgQHxBdHNPI_v7UEISXSA"]],[1,"01a2c525e762b6a2760ea8941d7d1d8b",null,[]]]');
CREATE UNIQUE INDEX games_by_id ON games (id);
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX memberships_by_session ON memberships (session_id, status, game_number);
CREATE INDEX tokens_by_session ON tokens (session_id);
CREATE INDEX links_by_token ON links (token);
CREATE INDEX links_by_expiry ON links (expires_at);
CREATE INDEX request_keys_by_expiry ON request_keys (expires_at);
CREATE INDEX games_by_tag ON games (creator, tag, number) WHERE tag IS NOT NULL;
CREATE UNIQUE INDEX games_by_wish ON games (wish) WHERE wish IS NOT NULL;
CREATE INDEX memberships_by_attention ON memberships (session_id, attention, game_number) WHERE attention IS NOT NULL;
CREATE INDEX sessions_by_alias ON sessions (alias) WHERE alias IS NOT NULL;
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);
CREATE INDEX ratings_by_rank ON ratings (category, lower_bound, session_id);
CREATE INDEX ratings_by_idleness ON ratings (idle_at) WHERE idle_at IS NOT NULL;
CREATE UNIQUE INDEX tournaments_by_id ON tournaments (id);
CREATE INDEX tournaments_due ON tournaments (due) WHERE due IS NOT NULL;
CREATE INDEX participations_by_session ON participations (session_id, tournament_number);
COMMIT;
