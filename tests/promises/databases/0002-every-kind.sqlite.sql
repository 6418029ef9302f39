BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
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
	updated_at BIGINT NOT NULL, state TEXT, played_at TEXT, tag TEXT, wish TEXT, pauses INTEGER, held_until BIGINT, 
	PRIMARY KEY (number)
);
INSERT INTO "games" VALUES(1,'xQoBa04RpsJN2YpzjFkpjA','01a2ae4c14ca93b1b532cfe1645311a5','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":1,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2ae4c14ca93b1b532cfe1645311a5","invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false}]','[[0,null],[4,"minimax"],[1,null],[2,"block"]]',2,0,NULL,NULL,NULL,NULL,4,1798220551406,1798220551457,'{"counts":true,"board_version":4,"clocks":null,"leavers":[],"undone":2,"standing":["playing",null,null,[]]}','[1798220551426,1798220551437,1798220551448,1798220551449]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(2,'ZjA3cwbBcSURbWF4YIBbzQ','01a2ae4c14ca93b1b532cfe1645311a5','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":1420721625307725,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2ae4c14ca93b1b532cfe1645311a5","invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false}]','[[0,null],[4,"minimax"],[1,null],[2,"block"],[3,null],[6,"win"]]',6,0,NULL,NULL,NULL,NULL,4,1798220551466,1798220551491,'{"counts":false,"board_version":4,"clocks":null,"leavers":[],"undone":0,"standing":["finished","line",1,[2,4,6]]}','[1798220551475,1798220551475,1798220551483,1798220551483,1798220551490,1798220551491]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(3,'LRYW-5NM1U7DOPtU_dxSDQ','01a2ae4c14ca93b1b532cfe1645311a5','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":1081594368081769,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2ae4c14ca93b1b532cfe1645311a5","invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"O","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2ae4c14ca93b1b532cfe1645311a5","invite":null,"level":null,"challenged":null,"has_own_name":false}]','[[0,null],[4,null],[8,null],[1,null],[7,null],[6,null],[2,null],[5,null],[3,null]]',9,0,NULL,NULL,NULL,NULL,1,1798220551503,1798220551503,'{"counts":false,"board_version":1,"clocks":null,"leavers":[],"undone":0,"standing":["finished","draw",null,[]]}','[null,null,null,null,null,null,null,null,null]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(4,'fvXOngCFx2HqBGluSi72tw','01a2ae4c14ca93b1b532cfe1645311a5','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":2897541185776137,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}','[{"mark":"X","kind":"bot","name":null,"difficulty":"easy","strategy":["random"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"O","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2ae4c14ca93b1b532cfe1645311a5","invite":null,"level":null,"challenged":null,"has_own_name":false}]','[[2,"random"]]',1,1,NULL,NULL,NULL,NULL,2,1798220551514,1798220551521,'{"counts":true,"board_version":2,"clocks":null,"leavers":[],"undone":0,"standing":["playing",null,null,[]]}','[1798220551521]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(5,'-LbN2YhCgx6H3nQSJRxRSQ','01a2ae4c14ca93b1b532cfe1645311a5','{"rows":15,"columns":15,"win_length":5,"variant":"freestyle","seed":6426387698552656,"think_ms":50,"allow_undo":false,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2ae4c14ca93b1b532cfe1645311a5","invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"O","kind":"bot","name":null,"difficulty":"hard","strategy":["win","block","heuristic"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false}]','[[112,null],[97,"heuristic"]]',2,0,NULL,NULL,NULL,NULL,2,1798220551528,1798220551537,'{"counts":true,"board_version":2,"clocks":null,"leavers":[],"undone":0,"standing":["playing",null,null,[]]}','[1798220551535,1798220551537]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(6,'EwxMarQHv6Dh2y5xUTpEUQ','01a2ae4c14ca93b1b532cfe1645311a5','{"rows":4,"columns":7,"win_length":3,"variant":"freestyle","seed":3755602283430059,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}','[{"mark":"🐱","kind":"human","name":"O''Neil \"%s\"","difficulty":null,"strategy":null,"session":"01a2ae4c14ca93b1b532cfe1645311a5","invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"X","kind":"bot","name":null,"difficulty":"medium","strategy":["win","block","random"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"O","kind":"bot","name":null,"difficulty":null,"strategy":["fork","random"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false}]','[[0,null],[7,"random"],[5,"random"]]',3,0,NULL,NULL,NULL,NULL,2,1798220551544,1798220551552,'{"counts":true,"board_version":2,"clocks":null,"leavers":[],"undone":0,"standing":["playing",null,null,[]]}','[1798220551550,1798220551552,1798220551552]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(7,'ULUOdszuOYDq0J_apaIMbw','01a2ae4c14ca93b1b532cfe1645311a5','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":7893964441088783,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}','[{"mark":"X","kind":"bot","name":null,"difficulty":null,"strategy":["center","first_empty"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false}]','[[4,"center"]]',1,0,NULL,NULL,NULL,NULL,2,1798220551560,1798220551566,'{"counts":true,"board_version":2,"clocks":null,"leavers":[],"undone":0,"standing":["playing",null,null,[]]}','[1798220551566]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(8,'x18a7N7sLOsDqqqWji79cQ','01a2ae4c14ca93b1b532cfe1645311a5','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":870218502613422,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2ae4c14ca93b1b532cfe1645311a5","invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false}]','[]',0,0,'{"seat":0,"reason":"resignation","winner":1,"detail":null,"absent":[]}',NULL,'IsVU5l71owFynWW7lbaOAA',NULL,3,1798220551576,1798220551595,'{"counts":false,"board_version":1,"clocks":null,"leavers":[],"undone":0,"standing":["finished","resignation",1,[]]}','[]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(9,'IsVU5l71owFynWW7lbaOAA','01a2ae4c14ca93b1b532cfe1645311a5','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":2655189134146605,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}','[{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2ae4c14ca93b1b532cfe1645311a5","invite":null,"level":null,"challenged":null,"has_own_name":false}]','[[4,"minimax"]]',1,0,NULL,NULL,NULL,NULL,1,1798220551608,1798220551608,'{"counts":true,"board_version":1,"clocks":null,"leavers":[],"undone":0,"standing":["playing",null,null,[]]}','[1798220551608]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(10,'Oa2iwUO_F8hJolUC5KrsiA','01a2ae4c14ca93b1b532cfe1645311a5','{"rows":5,"columns":5,"win_length":5,"variant":"freestyle","seed":7529579322429230,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}','[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2ae4c14ca93b1b532cfe1645311a5","invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"O","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":"01a2ae4c14da982f8a2a7c8ad2317f93","invite":"SvuxyhzzuoC33foATy7DoHuhR6pbb1ru","level":null,"challenged":null,"has_own_name":false},{"mark":"A","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":null,"invite":"qABpJh9L8vQ4SFNd3k9kqWVMUDgF6UrR","level":null,"challenged":null,"has_own_name":false}]','[]',0,0,NULL,NULL,NULL,NULL,2,1798220551616,1798220551622,'{"counts":true,"board_version":1,"clocks":null,"leavers":[],"undone":0,"standing":["waiting",null,null,[]]}','[]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(11,'xtWXBzJ3IEGZu5kGinnpYg','01a2ae4c14ca93b1b532cfe1645311a5','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":5766646652294625,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}','[{"mark":"X","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":"01a2ae4c14da982f8a2a7c8ad2317f93","invite":"svrWgq9Vo57OVNZP3s579bG3iz5VDrBn","level":null,"challenged":null,"has_own_name":false},{"mark":"O","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":"01a2ae4c14e078b72a9bdbf439f8323f","invite":"_z_srEj5aNJbOT1adKek7QQ8soo1aYc5","level":null,"challenged":null,"has_own_name":false}]','[]',0,0,NULL,NULL,NULL,NULL,3,1798220551630,1798220551648,'{"counts":true,"board_version":1,"clocks":null,"leavers":[],"undone":0,"standing":["playing",null,null,[]]}','[]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(12,'e6-jyTbQ27fc8t0LNHSQcw','01a2ae4c14ca93b1b532cfe1645311a5','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":6157915755907658,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2ae4c14ca93b1b532cfe1645311a5","invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2ae4c14da982f8a2a7c8ad2317f93","invite":"IHHFoZ3_tuw4lPdpp0OxhPWN6ymWB3Fl","level":null,"challenged":null,"has_own_name":true}]','[[4,null],[0,null]]',2,0,NULL,'{"id":"7c3RFoaok82ImEeD9MvIyA","action":"undo","by":0,"waiting_for":[1]}',NULL,NULL,3,1798220551656,1798220551670,'{"counts":false,"board_version":1,"clocks":null,"leavers":[],"undone":0,"standing":["playing",null,null,[]]}','[null,null]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(13,'Z9wXYbhtnHZvm9e4ZGw2Ew','01a2ae4c14ca93b1b532cfe1645311a5','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":6236591771830728,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2ae4c14ca93b1b532cfe1645311a5","invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2ae4c14da982f8a2a7c8ad2317f93","invite":"GEIAUk3o6X5WQn22nbYB3HJ5TqVy7L2a","level":null,"challenged":null,"has_own_name":true}]','[[4,null]]',0,0,NULL,'{"id":"sxvdYPFcITeywJD6hSysOQ","action":"redo","by":0,"waiting_for":[1]}',NULL,NULL,5,1798220551680,1798220551713,'{"counts":false,"board_version":4,"clocks":null,"leavers":[],"undone":1,"standing":["playing",null,null,[]]}','[null]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(14,'6tStHK2DXTUjJtDTO8nzPQ','01a2ae4c14ca93b1b532cfe1645311a5','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":1228011035952326,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2ae4c14ca93b1b532cfe1645311a5","invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2ae4c14da982f8a2a7c8ad2317f93","invite":"mAl0895l3zgReItO2M4ug-3P8LQVgq7q","level":null,"challenged":null,"has_own_name":true}]','[]',0,0,'{"seat":1,"reason":"resignation","winner":0,"detail":null,"absent":[]}','{"id":"UP_92ePVHm_eYVRLGP9-PA","action":"rematch","by":1,"waiting_for":[0]}',NULL,NULL,4,1798220551725,1798220551746,'{"counts":false,"board_version":1,"clocks":null,"leavers":[],"undone":0,"standing":["finished","resignation",0,[]]}','[]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(15,'f57mx6oysw8LccP0YJZDiQ','01a2ae4c14ca93b1b532cfe1645311a5','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":1232193922410589,"think_ms":300,"allow_undo":true,"move_seconds":3600,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2ae4c14ca93b1b532cfe1645311a5","invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2ae4c14da982f8a2a7c8ad2317f93","invite":"U1pEllrkc-Og1d_lqbi5U-H15_r4aiTB","level":null,"challenged":null,"has_own_name":true}]','[[4,null]]',1,0,NULL,NULL,NULL,32472144000000,3,1798220551754,1798220551772,'{"counts":true,"board_version":3,"clocks":null,"leavers":[],"undone":0,"standing":["playing",null,null,[]]}','[1798220551772]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(16,'Pl5LaUuV5a25D4svvR0pvQ','01a2ae4c14ca93b1b532cfe1645311a5','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":4024922897633673,"think_ms":300,"allow_undo":true,"move_seconds":1,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2ae4c14ca93b1b532cfe1645311a5","invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2ae4c14da982f8a2a7c8ad2317f93","invite":"97RLm7-Ccum1lzJPx_n2z96ffldhzUY3","level":null,"challenged":null,"has_own_name":true}]','[]',0,0,'{"seat":0,"reason":"timeout","winner":1,"detail":null,"absent":[]}',NULL,NULL,NULL,3,1798220551780,1798220552799,'{"counts":false,"board_version":1,"clocks":null,"leavers":[],"undone":0,"standing":["finished","timeout",1,[]]}','[]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(17,'K8PwXPqam8tvVbzIwmprfw','01a2ae4c14ca93b1b532cfe1645311a5','{"rows":6,"columns":7,"win_length":4,"variant":"gravity","seed":8956584026713791,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2ae4c14ca93b1b532cfe1645311a5","invite":null,"level":null,"challenged":null,"has_own_name":true},{"mark":"O","kind":"bot","name":null,"difficulty":null,"strategy":null,"session":null,"invite":null,"level":2,"challenged":null,"has_own_name":false}]','[]',0,0,NULL,NULL,NULL,NULL,1,1798220552844,1798220552844,'{"counts":true,"board_version":1,"clocks":null,"leavers":[],"undone":0,"standing":["playing",null,null,[]]}','[]',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(18,'OAlmuHEY_UmchHrUNmH4lw','01a2ae4c14ca93b1b532cfe1645311a5','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":1018266768532081,"think_ms":300,"allow_undo":false,"move_seconds":null,"clock":null,"join_seconds":600,"allow_hints":false,"tag":null,"is_match":false}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2ae4c14ca93b1b532cfe1645311a5","invite":null,"level":null,"challenged":null,"has_own_name":true},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2ae4c14da982f8a2a7c8ad2317f93","has_own_name":true}]','[]',0,0,NULL,NULL,NULL,32472144000000,1,1798220552861,1798220552861,'{"counts":true,"board_version":1,"clocks":null,"leavers":[],"undone":0,"standing":["waiting",null,null,[]]}','[]',NULL,NULL,1,NULL);
INSERT INTO "games" VALUES(19,'RqMLZxhVYGV4IGNZKSxxhQ','01a2ae4c14ca93b1b532cfe1645311a5','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":2003270080202194,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":"cup","is_match":false}','[{"mark":"X","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2ae4c14da982f8a2a7c8ad2317f93","has_own_name":true},{"mark":"O","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2ae4c14e078b72a9bdbf439f8323f","has_own_name":false}]','[]',0,0,'{"seat":1,"reason":"resignation","winner":0,"detail":"ruling","absent":[]}',NULL,NULL,NULL,2,1798220552870,1798220552877,'{"counts":false,"board_version":1,"clocks":null,"leavers":[],"undone":0,"standing":["finished","resignation",0,[]]}','[]','cup',NULL,NULL,NULL);
INSERT INTO "games" VALUES(20,'c8fkV0mTaPcBmzg3cGidXA','01a2ae4c14ca93b1b532cfe1645311a5','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":1786130984102866,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":1,"allow_hints":true,"tag":"cup","is_match":false}','[{"mark":"X","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2ae4c14da982f8a2a7c8ad2317f93","has_own_name":true},{"mark":"O","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2ae4c14e078b72a9bdbf439f8323f","has_own_name":false}]','[]',0,0,'{"seat":0,"reason":"timeout","winner":null,"detail":"no_show","absent":[0,1]}',NULL,NULL,NULL,3,1798220552885,1798220553906,'{"counts":false,"board_version":1,"clocks":null,"leavers":["01a2ae4c14e078b72a9bdbf439f8323f"],"undone":0,"standing":["finished","timeout",null,[]]}','[]','cup',NULL,NULL,NULL);
INSERT INTO "games" VALUES(21,'tXi6xJMHJPBrIfT8zwadpg','01a2ae4c14ca93b1b532cfe1645311a5','{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":8024485339520086,"think_ms":300,"allow_undo":false,"move_seconds":null,"clock":[300,3],"join_seconds":null,"allow_hints":false,"tag":null,"is_match":true}','[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2ae4c14ca93b1b532cfe1645311a5","invite":null,"level":null,"challenged":null,"has_own_name":true},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2ae4c14da982f8a2a7c8ad2317f93","invite":null,"level":null,"challenged":null,"has_own_name":true}]','[[4,null],[0,null]]',2,0,NULL,NULL,NULL,32472144000000,4,1798220553916,1798220553941,'{"counts":true,"board_version":4,"clocks":[[303000,303000],[0,1]],"leavers":[],"undone":0,"standing":["playing",null,null,[]]}','[1798220553933,1798220553941]',NULL,NULL,1,NULL);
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
INSERT INTO "memberships" VALUES(1,'01a2ae4c14ca93b1b532cfe1645311a5','playing',NULL);
INSERT INTO "memberships" VALUES(2,'01a2ae4c14ca93b1b532cfe1645311a5','finished',NULL);
INSERT INTO "memberships" VALUES(3,'01a2ae4c14ca93b1b532cfe1645311a5','finished',NULL);
INSERT INTO "memberships" VALUES(4,'01a2ae4c14ca93b1b532cfe1645311a5','playing',NULL);
INSERT INTO "memberships" VALUES(5,'01a2ae4c14ca93b1b532cfe1645311a5','playing',NULL);
INSERT INTO "memberships" VALUES(6,'01a2ae4c14ca93b1b532cfe1645311a5','playing',NULL);
INSERT INTO "memberships" VALUES(7,'01a2ae4c14ca93b1b532cfe1645311a5','playing',NULL);
INSERT INTO "memberships" VALUES(8,'01a2ae4c14ca93b1b532cfe1645311a5','finished',NULL);
INSERT INTO "memberships" VALUES(9,'01a2ae4c14ca93b1b532cfe1645311a5','playing',NULL);
INSERT INTO "memberships" VALUES(10,'01a2ae4c14ca93b1b532cfe1645311a5','waiting',1);
INSERT INTO "memberships" VALUES(10,'01a2ae4c14da982f8a2a7c8ad2317f93','waiting',1);
INSERT INTO "memberships" VALUES(11,'01a2ae4c14ca93b1b532cfe1645311a5','playing',1);
INSERT INTO "memberships" VALUES(11,'01a2ae4c14da982f8a2a7c8ad2317f93','playing',2);
INSERT INTO "memberships" VALUES(11,'01a2ae4c14e078b72a9bdbf439f8323f','playing',1);
INSERT INTO "memberships" VALUES(12,'01a2ae4c14ca93b1b532cfe1645311a5','playing',2);
INSERT INTO "memberships" VALUES(12,'01a2ae4c14da982f8a2a7c8ad2317f93','playing',2);
INSERT INTO "memberships" VALUES(13,'01a2ae4c14ca93b1b532cfe1645311a5','playing',2);
INSERT INTO "memberships" VALUES(13,'01a2ae4c14da982f8a2a7c8ad2317f93','playing',2);
INSERT INTO "memberships" VALUES(14,'01a2ae4c14ca93b1b532cfe1645311a5','finished',2);
INSERT INTO "memberships" VALUES(14,'01a2ae4c14da982f8a2a7c8ad2317f93','finished',NULL);
INSERT INTO "memberships" VALUES(15,'01a2ae4c14ca93b1b532cfe1645311a5','playing',1);
INSERT INTO "memberships" VALUES(15,'01a2ae4c14da982f8a2a7c8ad2317f93','playing',2);
INSERT INTO "memberships" VALUES(16,'01a2ae4c14ca93b1b532cfe1645311a5','finished',NULL);
INSERT INTO "memberships" VALUES(16,'01a2ae4c14da982f8a2a7c8ad2317f93','finished',NULL);
INSERT INTO "memberships" VALUES(17,'01a2ae4c14ca93b1b532cfe1645311a5','playing',NULL);
INSERT INTO "memberships" VALUES(18,'01a2ae4c14ca93b1b532cfe1645311a5','waiting',1);
INSERT INTO "memberships" VALUES(18,'01a2ae4c14da982f8a2a7c8ad2317f93','waiting',2);
INSERT INTO "memberships" VALUES(19,'01a2ae4c14ca93b1b532cfe1645311a5','finished',NULL);
INSERT INTO "memberships" VALUES(19,'01a2ae4c14da982f8a2a7c8ad2317f93','finished',NULL);
INSERT INTO "memberships" VALUES(19,'01a2ae4c14e078b72a9bdbf439f8323f','finished',NULL);
INSERT INTO "memberships" VALUES(20,'01a2ae4c14ca93b1b532cfe1645311a5','finished',NULL);
INSERT INTO "memberships" VALUES(20,'01a2ae4c14da982f8a2a7c8ad2317f93','finished',NULL);
INSERT INTO "memberships" VALUES(21,'01a2ae4c14ca93b1b532cfe1645311a5','playing',2);
INSERT INTO "memberships" VALUES(21,'01a2ae4c14da982f8a2a7c8ad2317f93','playing',1);
CREATE TABLE notices (
	number INTEGER NOT NULL, 
	origin TEXT NOT NULL, 
	news TEXT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "notices" VALUES(1,'dd65d6ef397fbb0b','xQoBa04RpsJN2YpzjFkpjA,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(2,'dd65d6ef397fbb0b','xQoBa04RpsJN2YpzjFkpjA,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(3,'dd65d6ef397fbb0b','xQoBa04RpsJN2YpzjFkpjA,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(4,'dd65d6ef397fbb0b','xQoBa04RpsJN2YpzjFkpjA,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(5,'dd65d6ef397fbb0b','ZjA3cwbBcSURbWF4YIBbzQ,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(6,'dd65d6ef397fbb0b','ZjA3cwbBcSURbWF4YIBbzQ,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(7,'dd65d6ef397fbb0b','ZjA3cwbBcSURbWF4YIBbzQ,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(8,'dd65d6ef397fbb0b','ZjA3cwbBcSURbWF4YIBbzQ,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(9,'dd65d6ef397fbb0b','LRYW-5NM1U7DOPtU_dxSDQ,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(10,'dd65d6ef397fbb0b','fvXOngCFx2HqBGluSi72tw,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(11,'dd65d6ef397fbb0b','fvXOngCFx2HqBGluSi72tw,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(12,'dd65d6ef397fbb0b','-LbN2YhCgx6H3nQSJRxRSQ,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(13,'dd65d6ef397fbb0b','-LbN2YhCgx6H3nQSJRxRSQ,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(14,'dd65d6ef397fbb0b','EwxMarQHv6Dh2y5xUTpEUQ,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(15,'dd65d6ef397fbb0b','EwxMarQHv6Dh2y5xUTpEUQ,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(16,'dd65d6ef397fbb0b','ULUOdszuOYDq0J_apaIMbw,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(17,'dd65d6ef397fbb0b','ULUOdszuOYDq0J_apaIMbw,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(18,'dd65d6ef397fbb0b','x18a7N7sLOsDqqqWji79cQ,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(19,'dd65d6ef397fbb0b','x18a7N7sLOsDqqqWji79cQ,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(20,'dd65d6ef397fbb0b','x18a7N7sLOsDqqqWji79cQ,01a2ae4c14ca93b1b532cfe1645311a5 IsVU5l71owFynWW7lbaOAA,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(21,'dd65d6ef397fbb0b','Oa2iwUO_F8hJolUC5KrsiA,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(22,'dd65d6ef397fbb0b','Oa2iwUO_F8hJolUC5KrsiA,01a2ae4c14da982f8a2a7c8ad2317f93,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(23,'dd65d6ef397fbb0b','xtWXBzJ3IEGZu5kGinnpYg,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(24,'dd65d6ef397fbb0b','xtWXBzJ3IEGZu5kGinnpYg,01a2ae4c14da982f8a2a7c8ad2317f93,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(25,'dd65d6ef397fbb0b','xtWXBzJ3IEGZu5kGinnpYg,01a2ae4c14e078b72a9bdbf439f8323f,01a2ae4c14ca93b1b532cfe1645311a5,01a2ae4c14da982f8a2a7c8ad2317f93');
INSERT INTO "notices" VALUES(26,'dd65d6ef397fbb0b','e6-jyTbQ27fc8t0LNHSQcw,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(27,'dd65d6ef397fbb0b','e6-jyTbQ27fc8t0LNHSQcw,01a2ae4c14da982f8a2a7c8ad2317f93,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(28,'dd65d6ef397fbb0b','e6-jyTbQ27fc8t0LNHSQcw,01a2ae4c14da982f8a2a7c8ad2317f93,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(29,'dd65d6ef397fbb0b','Z9wXYbhtnHZvm9e4ZGw2Ew,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(30,'dd65d6ef397fbb0b','Z9wXYbhtnHZvm9e4ZGw2Ew,01a2ae4c14da982f8a2a7c8ad2317f93,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(31,'dd65d6ef397fbb0b','Z9wXYbhtnHZvm9e4ZGw2Ew,01a2ae4c14da982f8a2a7c8ad2317f93,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(32,'dd65d6ef397fbb0b','Z9wXYbhtnHZvm9e4ZGw2Ew,01a2ae4c14da982f8a2a7c8ad2317f93,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(33,'dd65d6ef397fbb0b','Z9wXYbhtnHZvm9e4ZGw2Ew,01a2ae4c14da982f8a2a7c8ad2317f93,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(34,'dd65d6ef397fbb0b','6tStHK2DXTUjJtDTO8nzPQ,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(35,'dd65d6ef397fbb0b','6tStHK2DXTUjJtDTO8nzPQ,01a2ae4c14da982f8a2a7c8ad2317f93,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(36,'dd65d6ef397fbb0b','6tStHK2DXTUjJtDTO8nzPQ,01a2ae4c14da982f8a2a7c8ad2317f93,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(37,'dd65d6ef397fbb0b','6tStHK2DXTUjJtDTO8nzPQ,01a2ae4c14da982f8a2a7c8ad2317f93,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(38,'dd65d6ef397fbb0b','f57mx6oysw8LccP0YJZDiQ,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(39,'dd65d6ef397fbb0b','f57mx6oysw8LccP0YJZDiQ,01a2ae4c14da982f8a2a7c8ad2317f93,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(40,'dd65d6ef397fbb0b','f57mx6oysw8LccP0YJZDiQ,01a2ae4c14da982f8a2a7c8ad2317f93,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(41,'dd65d6ef397fbb0b','Pl5LaUuV5a25D4svvR0pvQ,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(42,'dd65d6ef397fbb0b','Pl5LaUuV5a25D4svvR0pvQ,01a2ae4c14da982f8a2a7c8ad2317f93,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(43,'dd65d6ef397fbb0b','Pl5LaUuV5a25D4svvR0pvQ,01a2ae4c14da982f8a2a7c8ad2317f93,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(44,'dd65d6ef397fbb0b','K8PwXPqam8tvVbzIwmprfw,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(45,'dd65d6ef397fbb0b','OAlmuHEY_UmchHrUNmH4lw,01a2ae4c14da982f8a2a7c8ad2317f93,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(46,'dd65d6ef397fbb0b','RqMLZxhVYGV4IGNZKSxxhQ,01a2ae4c14da982f8a2a7c8ad2317f93,01a2ae4c14e078b72a9bdbf439f8323f,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(47,'dd65d6ef397fbb0b','RqMLZxhVYGV4IGNZKSxxhQ,01a2ae4c14da982f8a2a7c8ad2317f93,01a2ae4c14e078b72a9bdbf439f8323f,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(48,'dd65d6ef397fbb0b','c8fkV0mTaPcBmzg3cGidXA,01a2ae4c14da982f8a2a7c8ad2317f93,01a2ae4c14e078b72a9bdbf439f8323f,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(49,'dd65d6ef397fbb0b','c8fkV0mTaPcBmzg3cGidXA,01a2ae4c14da982f8a2a7c8ad2317f93,01a2ae4c14e078b72a9bdbf439f8323f,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(50,'dd65d6ef397fbb0b','c8fkV0mTaPcBmzg3cGidXA,01a2ae4c14e078b72a9bdbf439f8323f,01a2ae4c14ca93b1b532cfe1645311a5,01a2ae4c14da982f8a2a7c8ad2317f93');
INSERT INTO "notices" VALUES(51,'dd65d6ef397fbb0b','tXi6xJMHJPBrIfT8zwadpg,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(52,'dd65d6ef397fbb0b','tXi6xJMHJPBrIfT8zwadpg,01a2ae4c14da982f8a2a7c8ad2317f93,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(53,'dd65d6ef397fbb0b','tXi6xJMHJPBrIfT8zwadpg,01a2ae4c14da982f8a2a7c8ad2317f93,01a2ae4c14ca93b1b532cfe1645311a5');
INSERT INTO "notices" VALUES(54,'dd65d6ef397fbb0b','tXi6xJMHJPBrIfT8zwadpg,01a2ae4c14da982f8a2a7c8ad2317f93,01a2ae4c14ca93b1b532cfe1645311a5');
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
INSERT INTO "request_keys" VALUES('01a2ae4c14ca93b1b532cfe1645311a5','79f076abdd19a752db7267bfff2f9022','83f62f0be632c038754957da8c187a7c','K8PwXPqam8tvVbzIwmprfw','created',32472144000000);
CREATE TABLE sessions (
	id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, name TEXT, people_won BIGINT DEFAULT '0' NOT NULL, people_drawn BIGINT DEFAULT '0' NOT NULL, people_lost BIGINT DEFAULT '0' NOT NULL, bots_won BIGINT DEFAULT '0' NOT NULL, bots_drawn BIGINT DEFAULT '0' NOT NULL, bots_lost BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "sessions" VALUES('01a2ae4c14ca93b1b532cfe1645311a5',1798220551370,'Ada',1,0,1,0,0,2);
INSERT INTO "sessions" VALUES('01a2ae4c14da982f8a2a7c8ad2317f93',1798220551386,'Bo',1,0,1,0,0,0);
INSERT INTO "sessions" VALUES('01a2ae4c14e078b72a9bdbf439f8323f',1798220551392,NULL,0,0,0,0,0,0);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	session_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "tokens" VALUES('65b05227827c5c15b29f1faac6be0d09','01a2ae4c14da982f8a2a7c8ad2317f93',1798220551386);
INSERT INTO "tokens" VALUES('66b658e3db43db870552f4297fc52751','01a2ae4c14e078b72a9bdbf439f8323f',1798220551392);
INSERT INTO "tokens" VALUES('67bb449ad0e7a24640fedade1e04a76e','01a2ae4c14da982f8a2a7c8ad2317f93',1798220552825);
INSERT INTO "tokens" VALUES('73c91e76fd721151604d06e371a64047','01a2ae4c14ca93b1b532cfe1645311a5',1798220551371);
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
COMMIT;
