SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.games (
    number bigint NOT NULL,
    id text NOT NULL,
    creator text NOT NULL,
    setup text NOT NULL,
    players text NOT NULL,
    moves text NOT NULL,
    played integer NOT NULL,
    resets bigint NOT NULL,
    ending text,
    proposal text,
    rematch_id text,
    deadline bigint,
    version bigint NOT NULL,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    state text,
    played_at text,
    tag text,
    wish text,
    pauses integer,
    held_until bigint
);
CREATE SEQUENCE public.games_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.games_number_seq OWNED BY public.games.number;
CREATE TABLE public.heartbeat (
    id integer NOT NULL,
    beat_at bigint NOT NULL
);
CREATE TABLE public.links (
    hash text NOT NULL,
    token text NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.memberships (
    game_number bigint NOT NULL,
    session_id text NOT NULL,
    status text NOT NULL,
    attention integer
);
CREATE TABLE public.notices (
    number bigint NOT NULL,
    origin text NOT NULL,
    news text NOT NULL
);
CREATE SEQUENCE public.notices_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.notices_number_seq OWNED BY public.notices.number;
CREATE TABLE public.request_keys (
    session_id text NOT NULL,
    hash text NOT NULL,
    request text NOT NULL,
    game_id text NOT NULL,
    effect text NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.sessions (
    id text NOT NULL,
    created_at bigint NOT NULL,
    name text,
    people_won bigint DEFAULT '0'::bigint NOT NULL,
    people_drawn bigint DEFAULT '0'::bigint NOT NULL,
    people_lost bigint DEFAULT '0'::bigint NOT NULL,
    bots_won bigint DEFAULT '0'::bigint NOT NULL,
    bots_drawn bigint DEFAULT '0'::bigint NOT NULL,
    bots_lost bigint DEFAULT '0'::bigint NOT NULL
);
CREATE TABLE public.tokens (
    hash text NOT NULL,
    session_id text NOT NULL,
    created_at bigint NOT NULL
);
ALTER TABLE ONLY public.games ALTER COLUMN number SET DEFAULT nextval('public.games_number_seq'::regclass);
ALTER TABLE ONLY public.notices ALTER COLUMN number SET DEFAULT nextval('public.notices_number_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0002');
INSERT INTO public.games VALUES (1, 'cq2udF6YSK9uIxpQ9T3fFg', '01a2ae4cffb167502af2a2fc485ad6b2', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":1,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}', '[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2ae4cffb167502af2a2fc485ad6b2","invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false}]', '[[0,null],[4,"minimax"],[1,null],[2,"block"]]', 2, 0, NULL, NULL, NULL, NULL, 4, 1798220611566, 1798220611637, '{"counts":true,"board_version":4,"clocks":null,"leavers":[],"undone":2,"standing":["playing",null,null,[]]}', '[1798220611597,1798220611607,1798220611621,1798220611622]', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (2, 'YWfyMl_iS3sUAnZ3LyNO8g', '01a2ae4cffb167502af2a2fc485ad6b2', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":6280139396493016,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}', '[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2ae4cffb167502af2a2fc485ad6b2","invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false}]', '[[0,null],[4,"minimax"],[1,null],[2,"block"],[3,null],[6,"win"]]', 6, 0, NULL, NULL, NULL, NULL, 4, 1798220611656, 1798220611700, '{"counts":false,"board_version":4,"clocks":null,"leavers":[],"undone":0,"standing":["finished","line",1,[2,4,6]]}', '[1798220611671,1798220611672,1798220611690,1798220611690,1798220611699,1798220611700]', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (16, 'tYnBDsTita_tdH5WNjsqwA', '01a2ae4cffb167502af2a2fc485ad6b2', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":783636340075266,"think_ms":300,"allow_undo":true,"move_seconds":1,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2ae4cffb167502af2a2fc485ad6b2","invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2ae4cffcfac8c77c910e1fec7379b","invite":"AcACzc9PbH3wZrVftOJyHBcBMsbF-SaB","level":null,"challenged":null,"has_own_name":true}]', '[]', 0, 0, '{"seat":0,"reason":"timeout","winner":1,"detail":null,"absent":[]}', NULL, NULL, NULL, 3, 1798220612036, 1798220613100, '{"counts":false,"board_version":1,"clocks":null,"leavers":[],"undone":0,"standing":["finished","timeout",1,[]]}', '[]', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (17, 'l5idRNSC8pWMjU9t5587Pg', '01a2ae4cffb167502af2a2fc485ad6b2', '{"rows":6,"columns":7,"win_length":4,"variant":"gravity","seed":7001536030883810,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2ae4cffb167502af2a2fc485ad6b2","invite":null,"level":null,"challenged":null,"has_own_name":true},{"mark":"O","kind":"bot","name":null,"difficulty":null,"strategy":null,"session":null,"invite":null,"level":2,"challenged":null,"has_own_name":false}]', '[]', 0, 0, NULL, NULL, NULL, NULL, 1, 1798220613187, 1798220613187, '{"counts":true,"board_version":1,"clocks":null,"leavers":[],"undone":0,"standing":["playing",null,null,[]]}', '[]', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (19, 'ddx5gIoeZVNODVknOzSE-g', '01a2ae4cffb167502af2a2fc485ad6b2', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":6496527090362744,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":"cup","is_match":false}', '[{"mark":"X","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2ae4cffcfac8c77c910e1fec7379b","has_own_name":true},{"mark":"O","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2ae4cffdee926316d4bf982a58f1a","has_own_name":false}]', '[]', 0, 0, '{"seat":1,"reason":"resignation","winner":0,"detail":"ruling","absent":[]}', NULL, NULL, NULL, 2, 1798220613239, 1798220613252, '{"counts":false,"board_version":1,"clocks":null,"leavers":[],"undone":0,"standing":["finished","resignation",0,[]]}', '[]', 'cup', NULL, NULL, NULL);
INSERT INTO public.games VALUES (3, 'QRElkDr-ZhjrNBsZnFHvKg', '01a2ae4cffb167502af2a2fc485ad6b2', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":610955434892641,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}', '[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2ae4cffb167502af2a2fc485ad6b2","invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"O","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2ae4cffb167502af2a2fc485ad6b2","invite":null,"level":null,"challenged":null,"has_own_name":false}]', '[[0,null],[4,null],[8,null],[1,null],[7,null],[6,null],[2,null],[5,null],[3,null]]', 9, 0, NULL, NULL, NULL, NULL, 1, 1798220611713, 1798220611713, '{"counts":false,"board_version":1,"clocks":null,"leavers":[],"undone":0,"standing":["finished","draw",null,[]]}', '[null,null,null,null,null,null,null,null,null]', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (4, 'ZlO-Ui5R1OEHLArBHMvWMA', '01a2ae4cffb167502af2a2fc485ad6b2', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":8443120307135773,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}', '[{"mark":"X","kind":"bot","name":null,"difficulty":"easy","strategy":["random"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"O","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2ae4cffb167502af2a2fc485ad6b2","invite":null,"level":null,"challenged":null,"has_own_name":false}]', '[[7,"random"]]', 1, 1, NULL, NULL, NULL, NULL, 2, 1798220611723, 1798220611734, '{"counts":true,"board_version":2,"clocks":null,"leavers":[],"undone":0,"standing":["playing",null,null,[]]}', '[1798220611734]', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (5, 'CV9zi3zv5PNFk0GFIsvPqw', '01a2ae4cffb167502af2a2fc485ad6b2', '{"rows":15,"columns":15,"win_length":5,"variant":"freestyle","seed":382458171498386,"think_ms":50,"allow_undo":false,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}', '[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2ae4cffb167502af2a2fc485ad6b2","invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"O","kind":"bot","name":null,"difficulty":"hard","strategy":["win","block","heuristic"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false}]', '[[112,null],[127,"heuristic"]]', 2, 0, NULL, NULL, NULL, NULL, 2, 1798220611747, 1798220611763, '{"counts":true,"board_version":2,"clocks":null,"leavers":[],"undone":0,"standing":["playing",null,null,[]]}', '[1798220611762,1798220611763]', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (6, 'Q1R9qmDSB5_0rmHpBm22QA', '01a2ae4cffb167502af2a2fc485ad6b2', '{"rows":4,"columns":7,"win_length":3,"variant":"freestyle","seed":7791525457544562,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}', '[{"mark":"🐱","kind":"human","name":"O''Neil \"%s\"","difficulty":null,"strategy":null,"session":"01a2ae4cffb167502af2a2fc485ad6b2","invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"X","kind":"bot","name":null,"difficulty":"medium","strategy":["win","block","random"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"O","kind":"bot","name":null,"difficulty":null,"strategy":["fork","random"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false}]', '[[0,null],[15,"random"],[5,"random"]]', 3, 0, NULL, NULL, NULL, NULL, 2, 1798220611773, 1798220611783, '{"counts":true,"board_version":2,"clocks":null,"leavers":[],"undone":0,"standing":["playing",null,null,[]]}', '[1798220611782,1798220611783,1798220611783]', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (7, '0ZLEA3Vynp6l_vUJBfsByA', '01a2ae4cffb167502af2a2fc485ad6b2', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":6223941885260661,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}', '[{"mark":"X","kind":"bot","name":null,"difficulty":null,"strategy":["center","first_empty"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false}]', '[[4,"center"]]', 1, 0, NULL, NULL, NULL, NULL, 2, 1798220611791, 1798220611799, '{"counts":true,"board_version":2,"clocks":null,"leavers":[],"undone":0,"standing":["playing",null,null,[]]}', '[1798220611799]', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (8, 'H8_R_pmLcBNSjTMEG0aC3A', '01a2ae4cffb167502af2a2fc485ad6b2', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":5815698514012456,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}', '[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2ae4cffb167502af2a2fc485ad6b2","invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false}]', '[]', 0, 0, '{"seat":0,"reason":"resignation","winner":1,"detail":null,"absent":[]}', NULL, 'RMa8OR9BzSkpqemLWtMR0g', NULL, 3, 1798220611807, 1798220611825, '{"counts":false,"board_version":1,"clocks":null,"leavers":[],"undone":0,"standing":["finished","resignation",1,[]]}', '[]', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (9, 'RMa8OR9BzSkpqemLWtMR0g', '01a2ae4cffb167502af2a2fc485ad6b2', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":3675239998557151,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}', '[{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2ae4cffb167502af2a2fc485ad6b2","invite":null,"level":null,"challenged":null,"has_own_name":false}]', '[[7,"minimax"]]', 1, 0, NULL, NULL, NULL, NULL, 1, 1798220611834, 1798220611834, '{"counts":true,"board_version":1,"clocks":null,"leavers":[],"undone":0,"standing":["playing",null,null,[]]}', '[1798220611834]', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (10, 'vJnjkUtkh2SK-LQHoHRRkw', '01a2ae4cffb167502af2a2fc485ad6b2', '{"rows":5,"columns":5,"win_length":5,"variant":"freestyle","seed":6096922435973243,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}', '[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2ae4cffb167502af2a2fc485ad6b2","invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"O","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":"01a2ae4cffcfac8c77c910e1fec7379b","invite":"6kOMwN_vt4Wd63iBVMz_xsCEYXNAMsK_","level":null,"challenged":null,"has_own_name":false},{"mark":"A","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":null,"invite":"2GOd8hskMciwrakYmgyeH_X7HneS-InO","level":null,"challenged":null,"has_own_name":false}]', '[]', 0, 0, NULL, NULL, NULL, NULL, 2, 1798220611847, 1798220611861, '{"counts":true,"board_version":1,"clocks":null,"leavers":[],"undone":0,"standing":["waiting",null,null,[]]}', '[]', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (14, 'v7sRbM6HZMPEyIrL5StR4Q', '01a2ae4cffb167502af2a2fc485ad6b2', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":5059294408859007,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2ae4cffb167502af2a2fc485ad6b2","invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2ae4cffcfac8c77c910e1fec7379b","invite":"ES7srv6aoZzuWYGQs-5r18AYohWMKSGq","level":null,"challenged":null,"has_own_name":true}]', '[]', 0, 0, '{"seat":1,"reason":"resignation","winner":0,"detail":null,"absent":[]}', '{"id":"O0bgnpc3q2cjhN1xMddn1g","action":"rematch","by":1,"waiting_for":[0]}', NULL, NULL, 4, 1798220611977, 1798220612001, '{"counts":false,"board_version":1,"clocks":null,"leavers":[],"undone":0,"standing":["finished","resignation",0,[]]}', '[]', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (11, 'ak1km9j7FFxT4I_v-2DN_A', '01a2ae4cffb167502af2a2fc485ad6b2', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":5964817228207686,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}', '[{"mark":"X","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":"01a2ae4cffcfac8c77c910e1fec7379b","invite":"MsIUYr8R4lN_ddKlXBokTVP7NSlfk6FI","level":null,"challenged":null,"has_own_name":false},{"mark":"O","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":"01a2ae4cffdee926316d4bf982a58f1a","invite":"q4zUO8Sjxo70HLFgNVsUOnPtWqe3K0Fd","level":null,"challenged":null,"has_own_name":false}]', '[]', 0, 0, NULL, NULL, NULL, NULL, 3, 1798220611878, 1798220611899, '{"counts":true,"board_version":1,"clocks":null,"leavers":[],"undone":0,"standing":["playing",null,null,[]]}', '[]', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (12, 'KGzaDBvelb0M8OTIvPtMsg', '01a2ae4cffb167502af2a2fc485ad6b2', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":3611364941615516,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2ae4cffb167502af2a2fc485ad6b2","invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2ae4cffcfac8c77c910e1fec7379b","invite":"J5Q4u6Fu28JZdRuk7r8qipJ8b3ljG87a","level":null,"challenged":null,"has_own_name":true}]', '[[4,null],[0,null]]', 2, 0, NULL, '{"id":"tnCYTVy-0g8Cikugezfhkg","action":"undo","by":0,"waiting_for":[1]}', NULL, NULL, 3, 1798220611910, 1798220611933, '{"counts":false,"board_version":1,"clocks":null,"leavers":[],"undone":0,"standing":["playing",null,null,[]]}', '[null,null]', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (13, 'HE3GhbJjQJWxvnC2T4zayA', '01a2ae4cffb167502af2a2fc485ad6b2', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":8281499236811433,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2ae4cffb167502af2a2fc485ad6b2","invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2ae4cffcfac8c77c910e1fec7379b","invite":"-T7gGIaKClXw8KZ5MYVncriw7gnl9bUI","level":null,"challenged":null,"has_own_name":true}]', '[[4,null]]', 0, 0, NULL, '{"id":"4jAVDAL4P-mB7yxcJb2frQ","action":"redo","by":0,"waiting_for":[1]}', NULL, NULL, 5, 1798220611941, 1798220611970, '{"counts":false,"board_version":4,"clocks":null,"leavers":[],"undone":1,"standing":["playing",null,null,[]]}', '[null]', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (20, 'sMhjkE2ZFbuXNcgwfYAOIQ', '01a2ae4cffb167502af2a2fc485ad6b2', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":5684633048655297,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":1,"allow_hints":true,"tag":"cup","is_match":false}', '[{"mark":"X","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2ae4cffcfac8c77c910e1fec7379b","has_own_name":true},{"mark":"O","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2ae4cffdee926316d4bf982a58f1a","has_own_name":false}]', '[]', 0, 0, '{"seat":0,"reason":"timeout","winner":null,"detail":"no_show","absent":[0,1]}', NULL, NULL, NULL, 3, 1798220613273, 1798220614321, '{"counts":false,"board_version":1,"clocks":null,"leavers":["01a2ae4cffdee926316d4bf982a58f1a"],"undone":0,"standing":["finished","timeout",null,[]]}', '[]', 'cup', NULL, NULL, NULL);
INSERT INTO public.games VALUES (15, 'g0ISxzQM-o5eBO86821L8g', '01a2ae4cffb167502af2a2fc485ad6b2', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":165310253651710,"think_ms":300,"allow_undo":true,"move_seconds":3600,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2ae4cffb167502af2a2fc485ad6b2","invite":null,"level":null,"challenged":null,"has_own_name":false},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2ae4cffcfac8c77c910e1fec7379b","invite":"uHaNUYbZMKOmSYOl38fmzRtcJLoOQgzh","level":null,"challenged":null,"has_own_name":true}]', '[[4,null]]', 1, 0, NULL, NULL, NULL, 32472144000000, 3, 1798220612010, 1798220612028, '{"counts":true,"board_version":3,"clocks":null,"leavers":[],"undone":0,"standing":["playing",null,null,[]]}', '[1798220612028]', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (18, 'nHbUNuw5dh9cHWwELdojYQ', '01a2ae4cffb167502af2a2fc485ad6b2', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":6370625170543048,"think_ms":300,"allow_undo":false,"move_seconds":null,"clock":null,"join_seconds":600,"allow_hints":false,"tag":null,"is_match":false}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2ae4cffb167502af2a2fc485ad6b2","invite":null,"level":null,"challenged":null,"has_own_name":true},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2ae4cffcfac8c77c910e1fec7379b","has_own_name":true}]', '[]', 0, 0, NULL, NULL, NULL, 32472144000000, 1, 1798220613225, 1798220613225, '{"counts":true,"board_version":1,"clocks":null,"leavers":[],"undone":0,"standing":["waiting",null,null,[]]}', '[]', NULL, NULL, 1, NULL);
INSERT INTO public.games VALUES (21, '-0q2UDesewoQPTM1dR08CQ', '01a2ae4cffb167502af2a2fc485ad6b2', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":1255357447395525,"think_ms":300,"allow_undo":false,"move_seconds":null,"clock":[300,3],"join_seconds":null,"allow_hints":false,"tag":null,"is_match":true}', '[{"mark":"X","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2ae4cffcfac8c77c910e1fec7379b","invite":null,"level":null,"challenged":null,"has_own_name":true},{"mark":"O","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2ae4cffb167502af2a2fc485ad6b2","invite":null,"level":null,"challenged":null,"has_own_name":true}]', '[[4,null],[0,null]]', 2, 0, NULL, NULL, NULL, 32472144000000, 4, 1798220614341, 1798220614375, '{"counts":true,"board_version":4,"clocks":[[303000,303000],[0,1]],"leavers":[],"undone":0,"standing":["playing",null,null,[]]}', '[1798220614365,1798220614375]', NULL, NULL, 1, NULL);
INSERT INTO public.heartbeat VALUES (1, 32472144000000);
INSERT INTO public.memberships VALUES (1, '01a2ae4cffb167502af2a2fc485ad6b2', 'playing', NULL);
INSERT INTO public.memberships VALUES (2, '01a2ae4cffb167502af2a2fc485ad6b2', 'finished', NULL);
INSERT INTO public.memberships VALUES (3, '01a2ae4cffb167502af2a2fc485ad6b2', 'finished', NULL);
INSERT INTO public.memberships VALUES (4, '01a2ae4cffb167502af2a2fc485ad6b2', 'playing', NULL);
INSERT INTO public.memberships VALUES (5, '01a2ae4cffb167502af2a2fc485ad6b2', 'playing', NULL);
INSERT INTO public.memberships VALUES (6, '01a2ae4cffb167502af2a2fc485ad6b2', 'playing', NULL);
INSERT INTO public.memberships VALUES (7, '01a2ae4cffb167502af2a2fc485ad6b2', 'playing', NULL);
INSERT INTO public.memberships VALUES (8, '01a2ae4cffb167502af2a2fc485ad6b2', 'finished', NULL);
INSERT INTO public.memberships VALUES (9, '01a2ae4cffb167502af2a2fc485ad6b2', 'playing', NULL);
INSERT INTO public.memberships VALUES (10, '01a2ae4cffcfac8c77c910e1fec7379b', 'waiting', 1);
INSERT INTO public.memberships VALUES (10, '01a2ae4cffb167502af2a2fc485ad6b2', 'waiting', 1);
INSERT INTO public.memberships VALUES (11, '01a2ae4cffdee926316d4bf982a58f1a', 'playing', 1);
INSERT INTO public.memberships VALUES (11, '01a2ae4cffcfac8c77c910e1fec7379b', 'playing', 2);
INSERT INTO public.memberships VALUES (11, '01a2ae4cffb167502af2a2fc485ad6b2', 'playing', 1);
INSERT INTO public.memberships VALUES (12, '01a2ae4cffb167502af2a2fc485ad6b2', 'playing', 2);
INSERT INTO public.memberships VALUES (12, '01a2ae4cffcfac8c77c910e1fec7379b', 'playing', 2);
INSERT INTO public.memberships VALUES (13, '01a2ae4cffb167502af2a2fc485ad6b2', 'playing', 2);
INSERT INTO public.memberships VALUES (13, '01a2ae4cffcfac8c77c910e1fec7379b', 'playing', 2);
INSERT INTO public.memberships VALUES (14, '01a2ae4cffcfac8c77c910e1fec7379b', 'finished', NULL);
INSERT INTO public.memberships VALUES (14, '01a2ae4cffb167502af2a2fc485ad6b2', 'finished', 2);
INSERT INTO public.memberships VALUES (15, '01a2ae4cffcfac8c77c910e1fec7379b', 'playing', 2);
INSERT INTO public.memberships VALUES (15, '01a2ae4cffb167502af2a2fc485ad6b2', 'playing', 1);
INSERT INTO public.memberships VALUES (16, '01a2ae4cffcfac8c77c910e1fec7379b', 'finished', NULL);
INSERT INTO public.memberships VALUES (16, '01a2ae4cffb167502af2a2fc485ad6b2', 'finished', NULL);
INSERT INTO public.memberships VALUES (17, '01a2ae4cffb167502af2a2fc485ad6b2', 'playing', NULL);
INSERT INTO public.memberships VALUES (18, '01a2ae4cffcfac8c77c910e1fec7379b', 'waiting', 2);
INSERT INTO public.memberships VALUES (18, '01a2ae4cffb167502af2a2fc485ad6b2', 'waiting', 1);
INSERT INTO public.memberships VALUES (19, '01a2ae4cffdee926316d4bf982a58f1a', 'finished', NULL);
INSERT INTO public.memberships VALUES (19, '01a2ae4cffcfac8c77c910e1fec7379b', 'finished', NULL);
INSERT INTO public.memberships VALUES (19, '01a2ae4cffb167502af2a2fc485ad6b2', 'finished', NULL);
INSERT INTO public.memberships VALUES (20, '01a2ae4cffcfac8c77c910e1fec7379b', 'finished', NULL);
INSERT INTO public.memberships VALUES (20, '01a2ae4cffb167502af2a2fc485ad6b2', 'finished', NULL);
INSERT INTO public.memberships VALUES (21, '01a2ae4cffcfac8c77c910e1fec7379b', 'playing', 2);
INSERT INTO public.memberships VALUES (21, '01a2ae4cffb167502af2a2fc485ad6b2', 'playing', 1);
INSERT INTO public.request_keys VALUES ('01a2ae4cffb167502af2a2fc485ad6b2', '79f076abdd19a752db7267bfff2f9022', '83f62f0be632c038754957da8c187a7c', 'l5idRNSC8pWMjU9t5587Pg', 'created', 32472144000000);
INSERT INTO public.sessions VALUES ('01a2ae4cffdee926316d4bf982a58f1a', 1798220611550, NULL, 0, 0, 0, 0, 0, 0);
INSERT INTO public.sessions VALUES ('01a2ae4cffb167502af2a2fc485ad6b2', 1798220611505, 'Ada', 1, 0, 1, 0, 0, 2);
INSERT INTO public.sessions VALUES ('01a2ae4cffcfac8c77c910e1fec7379b', 1798220611535, 'Bo', 1, 0, 1, 0, 0, 0);
INSERT INTO public.tokens VALUES ('16c61f2fcbf785d9465bb5ae6a085106', '01a2ae4cffb167502af2a2fc485ad6b2', 1798220611505);
INSERT INTO public.tokens VALUES ('946113e28c488917a5ff2b7ac6229cf5', '01a2ae4cffcfac8c77c910e1fec7379b', 1798220611535);
INSERT INTO public.tokens VALUES ('8f80575052105eca31b0eea981221414', '01a2ae4cffdee926316d4bf982a58f1a', 1798220611550);
INSERT INTO public.tokens VALUES ('5cc77e41c60e02628cd1f27b4e0b4b1f', '01a2ae4cffcfac8c77c910e1fec7379b', 1798220613153);
SELECT pg_catalog.setval('public.games_number_seq', 21, true);
SELECT pg_catalog.setval('public.notices_number_seq', 1, false);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT heartbeat_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_pkey PRIMARY KEY (game_number, session_id);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.request_keys
    ADD CONSTRAINT request_keys_pkey PRIMARY KEY (session_id, hash);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
CREATE INDEX games_by_deadline ON public.games USING btree (deadline) WHERE (deadline IS NOT NULL);
CREATE UNIQUE INDEX games_by_id ON public.games USING btree (id);
CREATE INDEX games_by_tag ON public.games USING btree (creator, tag, number) WHERE (tag IS NOT NULL);
CREATE UNIQUE INDEX games_by_wish ON public.games USING btree (wish) WHERE (wish IS NOT NULL);
CREATE INDEX links_by_expiry ON public.links USING btree (expires_at);
CREATE INDEX links_by_token ON public.links USING btree (token);
CREATE INDEX memberships_by_attention ON public.memberships USING btree (session_id, attention, game_number) WHERE (attention IS NOT NULL);
CREATE INDEX memberships_by_session ON public.memberships USING btree (session_id, status, game_number);
CREATE INDEX request_keys_by_expiry ON public.request_keys USING btree (expires_at);
CREATE INDEX tokens_by_session ON public.tokens USING btree (session_id);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_token_fkey FOREIGN KEY (token) REFERENCES public.tokens(hash) ON DELETE CASCADE;
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_game_number_fkey FOREIGN KEY (game_number) REFERENCES public.games(number) ON DELETE CASCADE;
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id);
ALTER TABLE ONLY public.request_keys
    ADD CONSTRAINT request_keys_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
