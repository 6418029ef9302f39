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
    forfeit text,
    proposal text,
    rematch_id text,
    deadline bigint,
    version bigint NOT NULL,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL
);
CREATE SEQUENCE public.games_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.games_number_seq OWNED BY public.games.number;
CREATE TABLE public.memberships (
    game_number bigint NOT NULL,
    session_id text NOT NULL,
    status text NOT NULL
);
CREATE TABLE public.sessions (
    id text NOT NULL,
    created_at bigint NOT NULL
);
ALTER TABLE ONLY public.games ALTER COLUMN number SET DEFAULT nextval('public.games_number_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.games VALUES (6, 'aby_1fV1-hxhgZa71UJqAQ', 'dcb48d402280a3ed2fce95ea46c842d7', '{"rows":4,"columns":7,"win_length":3,"seed":6799375603953087,"think_ms":300,"allow_undo":true,"move_seconds":null}', '[{"mark":"🐱","kind":"human","name":"O''Neil \"%s\"","difficulty":null,"strategy":null,"session":"dcb48d402280a3ed2fce95ea46c842d7","invite":null},{"mark":"X","kind":"bot","name":null,"difficulty":"medium","strategy":["win","block","random"],"session":null,"invite":null},{"mark":"O","kind":"bot","name":null,"difficulty":null,"strategy":["fork","random"],"session":null,"invite":null}]', '[[0,null],[6,"random"],[3,"random"]]', 3, 0, NULL, NULL, NULL, NULL, 2, 1798186315879, 1798186315888);
INSERT INTO public.games VALUES (1, 'PkjL_-wMXvgbPj9pni9BVQ', 'dcb48d402280a3ed2fce95ea46c842d7', '{"rows":3,"columns":3,"win_length":3,"seed":1,"think_ms":300,"allow_undo":true,"move_seconds":null}', '[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"dcb48d402280a3ed2fce95ea46c842d7","invite":null},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null}]', '[[0,null],[4,"minimax"],[1,null],[2,"block"]]', 2, 0, NULL, NULL, NULL, NULL, 4, 1798186315770, 1798186315788);
INSERT INTO public.games VALUES (7, 'I5Iz0wFbpcl_W_VIataLxw', 'dcb48d402280a3ed2fce95ea46c842d7', '{"rows":3,"columns":3,"win_length":3,"seed":5733507328183874,"think_ms":300,"allow_undo":true,"move_seconds":null}', '[{"mark":"X","kind":"bot","name":null,"difficulty":null,"strategy":["center","first_empty"],"session":null,"invite":null},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null}]', '[[4,"center"]]', 1, 0, NULL, NULL, NULL, NULL, 2, 1798186315903, 1798186315921);
INSERT INTO public.games VALUES (2, 'UM4YHXp5QWk9wyK0ZUuFOg', 'dcb48d402280a3ed2fce95ea46c842d7', '{"rows":3,"columns":3,"win_length":3,"seed":8106380209847868,"think_ms":300,"allow_undo":true,"move_seconds":null}', '[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"dcb48d402280a3ed2fce95ea46c842d7","invite":null},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null}]', '[[0,null],[4,"minimax"],[1,null],[2,"block"],[3,null],[6,"win"]]', 6, 0, NULL, NULL, NULL, NULL, 4, 1798186315792, 1798186315816);
INSERT INTO public.games VALUES (3, '5MSA5M32Zxa4aRXt0VHqzg', 'dcb48d402280a3ed2fce95ea46c842d7', '{"rows":3,"columns":3,"win_length":3,"seed":7343902687461918,"think_ms":300,"allow_undo":true,"move_seconds":null}', '[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"dcb48d402280a3ed2fce95ea46c842d7","invite":null},{"mark":"O","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"dcb48d402280a3ed2fce95ea46c842d7","invite":null}]', '[[0,null],[4,null],[8,null],[1,null],[7,null],[6,null],[2,null],[5,null],[3,null]]', 9, 0, NULL, NULL, NULL, NULL, 1, 1798186315826, 1798186315826);
INSERT INTO public.games VALUES (4, '6Bsze5zx6TYSD89FsiFdBg', 'dcb48d402280a3ed2fce95ea46c842d7', '{"rows":3,"columns":3,"win_length":3,"seed":8185249614140068,"think_ms":300,"allow_undo":true,"move_seconds":null}', '[{"mark":"X","kind":"bot","name":null,"difficulty":"easy","strategy":["random"],"session":null,"invite":null},{"mark":"O","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"dcb48d402280a3ed2fce95ea46c842d7","invite":null}]', '[[3,"random"]]', 1, 1, NULL, NULL, NULL, NULL, 2, 1798186315832, 1798186315838);
INSERT INTO public.games VALUES (5, 'BmkMPh0mWa1CQ54xl5aBvg', 'dcb48d402280a3ed2fce95ea46c842d7', '{"rows":15,"columns":15,"win_length":5,"seed":3175648549655346,"think_ms":50,"allow_undo":false,"move_seconds":null}', '[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"dcb48d402280a3ed2fce95ea46c842d7","invite":null},{"mark":"O","kind":"bot","name":null,"difficulty":"hard","strategy":["win","block","heuristic"],"session":null,"invite":null}]', '[[112,null],[113,"heuristic"]]', 2, 0, NULL, NULL, NULL, NULL, 2, 1798186315850, 1798186315861);
INSERT INTO public.games VALUES (8, 'hGgG-ny8ECzMru_E64AybQ', 'dcb48d402280a3ed2fce95ea46c842d7', '{"rows":3,"columns":3,"win_length":3,"seed":3592448703751643,"think_ms":300,"allow_undo":true,"move_seconds":null}', '[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"dcb48d402280a3ed2fce95ea46c842d7","invite":null},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null}]', '[]', 0, 0, '{"seat":0,"reason":"resignation"}', NULL, 'VWHUXwU1hS4rbPvMlPd5GQ', NULL, 3, 1798186315935, 1798186315979);
INSERT INTO public.games VALUES (9, 'VWHUXwU1hS4rbPvMlPd5GQ', 'dcb48d402280a3ed2fce95ea46c842d7', '{"rows":3,"columns":3,"win_length":3,"seed":1272175794835297,"think_ms":300,"allow_undo":true,"move_seconds":null}', '[{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null},{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"dcb48d402280a3ed2fce95ea46c842d7","invite":null}]', '[[6,"minimax"]]', 1, 0, NULL, NULL, NULL, NULL, 1, 1798186315979, 1798186315979);
INSERT INTO public.games VALUES (10, 'r38DUmFKhjv1HXe8mLjmxg', 'dcb48d402280a3ed2fce95ea46c842d7', '{"rows":5,"columns":5,"win_length":5,"seed":3815784217255016,"think_ms":300,"allow_undo":true,"move_seconds":null}', '[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"dcb48d402280a3ed2fce95ea46c842d7","invite":null},{"mark":"O","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":"ce587892582ea32fc8327365826b27dd","invite":"m7nM_lX88aP-titJI9PctWW0K2JEMAjV"},{"mark":"A","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":null,"invite":"03RZRrPH6W-qQjIlPncjVLze_OyN8fRQ"}]', '[]', 0, 0, NULL, NULL, NULL, NULL, 2, 1798186315990, 1798186316007);
INSERT INTO public.games VALUES (11, '2uwRWxaSIabYR28AGJJpgw', 'dcb48d402280a3ed2fce95ea46c842d7', '{"rows":3,"columns":3,"win_length":3,"seed":2133894148677823,"think_ms":300,"allow_undo":true,"move_seconds":null}', '[{"mark":"X","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":"ce587892582ea32fc8327365826b27dd","invite":"jooi0yBYpL9s9xw0s4TxCAbYDqrHTt3q"},{"mark":"O","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":"acf146da445290e5466d539088f087b6","invite":"RB0YWDAJZ70c4_WNOosU3Quc2_6IoU28"}]', '[]', 0, 0, NULL, NULL, NULL, NULL, 3, 1798186316022, 1798186316055);
INSERT INTO public.games VALUES (12, 'c_WXMLWMDRkE3-h0YmFtrw', 'dcb48d402280a3ed2fce95ea46c842d7', '{"rows":3,"columns":3,"win_length":3,"seed":1992302420510324,"think_ms":300,"allow_undo":true,"move_seconds":null}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"dcb48d402280a3ed2fce95ea46c842d7","invite":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"ce587892582ea32fc8327365826b27dd","invite":"bVUwRKavKgZkInh6gylM9vHqsLyfGio6"}]', '[[4,null],[0,null]]', 2, 0, NULL, '{"id":"u1vpfGcTEzzd53FNuLszWA","action":"undo","by":0,"waiting_for":[1]}', NULL, NULL, 3, 1798186316065, 1798186316093);
INSERT INTO public.games VALUES (16, '999dRJVH5xU_ksd4lC8Hpw', 'dcb48d402280a3ed2fce95ea46c842d7', '{"rows":3,"columns":3,"win_length":3,"seed":1202324679651480,"think_ms":300,"allow_undo":true,"move_seconds":1}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"dcb48d402280a3ed2fce95ea46c842d7","invite":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"ce587892582ea32fc8327365826b27dd","invite":"0YE5WcmqbJiA5c6R_8DSvyBTFQrcKE-t"}]', '[]', 0, 0, '{"seat":0,"reason":"timeout"}', NULL, NULL, NULL, 3, 1798186316275, 1798186317318);
INSERT INTO public.games VALUES (15, 'dfxxmtwOOUE3AMKKaqnkdA', 'dcb48d402280a3ed2fce95ea46c842d7', '{"rows":3,"columns":3,"win_length":3,"seed":7306189456343114,"think_ms":300,"allow_undo":true,"move_seconds":3600}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"dcb48d402280a3ed2fce95ea46c842d7","invite":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"ce587892582ea32fc8327365826b27dd","invite":"pftKIBXyMDyblm6aNdi4X2gXvBmiDZCH"}]', '[[4,null]]', 1, 0, NULL, NULL, NULL, 32472144000000, 3, 1798186316238, 1798186316261);
INSERT INTO public.games VALUES (13, 'AqhjsPw3V7pRLGJHk7AVhg', 'dcb48d402280a3ed2fce95ea46c842d7', '{"rows":3,"columns":3,"win_length":3,"seed":1322054602899501,"think_ms":300,"allow_undo":true,"move_seconds":null}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"dcb48d402280a3ed2fce95ea46c842d7","invite":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"ce587892582ea32fc8327365826b27dd","invite":"lwLm7MeEmgXxq9eAra6j5TvjoYzLMXz6"}]', '[[4,null]]', 0, 0, NULL, '{"id":"7vtY9n9q8VR-MEZBBVGahg","action":"redo","by":0,"waiting_for":[1]}', NULL, NULL, 5, 1798186316106, 1798186316175);
INSERT INTO public.games VALUES (14, 'FXAi9sYbst9SrtN4rH9zPQ', 'dcb48d402280a3ed2fce95ea46c842d7', '{"rows":3,"columns":3,"win_length":3,"seed":3073697647506217,"think_ms":300,"allow_undo":true,"move_seconds":null}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"dcb48d402280a3ed2fce95ea46c842d7","invite":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"ce587892582ea32fc8327365826b27dd","invite":"K8bOKHe0wfY4N9LT9wJMoJzEuQNWt84u"}]', '[]', 0, 0, '{"seat":1,"reason":"resignation"}', '{"id":"jrtu4CKW1_CTbd5dpAZiLw","action":"rematch","by":1,"waiting_for":[0]}', NULL, NULL, 4, 1798186316196, 1798186316231);
INSERT INTO public.memberships VALUES (1, 'dcb48d402280a3ed2fce95ea46c842d7', 'playing');
INSERT INTO public.memberships VALUES (2, 'dcb48d402280a3ed2fce95ea46c842d7', 'finished');
INSERT INTO public.memberships VALUES (3, 'dcb48d402280a3ed2fce95ea46c842d7', 'finished');
INSERT INTO public.memberships VALUES (4, 'dcb48d402280a3ed2fce95ea46c842d7', 'playing');
INSERT INTO public.memberships VALUES (5, 'dcb48d402280a3ed2fce95ea46c842d7', 'playing');
INSERT INTO public.memberships VALUES (6, 'dcb48d402280a3ed2fce95ea46c842d7', 'playing');
INSERT INTO public.memberships VALUES (7, 'dcb48d402280a3ed2fce95ea46c842d7', 'playing');
INSERT INTO public.memberships VALUES (8, 'dcb48d402280a3ed2fce95ea46c842d7', 'finished');
INSERT INTO public.memberships VALUES (9, 'dcb48d402280a3ed2fce95ea46c842d7', 'playing');
INSERT INTO public.memberships VALUES (10, 'dcb48d402280a3ed2fce95ea46c842d7', 'waiting');
INSERT INTO public.memberships VALUES (10, 'ce587892582ea32fc8327365826b27dd', 'waiting');
INSERT INTO public.memberships VALUES (11, 'dcb48d402280a3ed2fce95ea46c842d7', 'playing');
INSERT INTO public.memberships VALUES (11, 'ce587892582ea32fc8327365826b27dd', 'playing');
INSERT INTO public.memberships VALUES (11, 'acf146da445290e5466d539088f087b6', 'playing');
INSERT INTO public.memberships VALUES (12, 'dcb48d402280a3ed2fce95ea46c842d7', 'playing');
INSERT INTO public.memberships VALUES (12, 'ce587892582ea32fc8327365826b27dd', 'playing');
INSERT INTO public.memberships VALUES (13, 'dcb48d402280a3ed2fce95ea46c842d7', 'playing');
INSERT INTO public.memberships VALUES (13, 'ce587892582ea32fc8327365826b27dd', 'playing');
INSERT INTO public.memberships VALUES (14, 'dcb48d402280a3ed2fce95ea46c842d7', 'finished');
INSERT INTO public.memberships VALUES (14, 'ce587892582ea32fc8327365826b27dd', 'finished');
INSERT INTO public.memberships VALUES (15, 'dcb48d402280a3ed2fce95ea46c842d7', 'playing');
INSERT INTO public.memberships VALUES (15, 'ce587892582ea32fc8327365826b27dd', 'playing');
INSERT INTO public.memberships VALUES (16, 'dcb48d402280a3ed2fce95ea46c842d7', 'finished');
INSERT INTO public.memberships VALUES (16, 'ce587892582ea32fc8327365826b27dd', 'finished');
INSERT INTO public.sessions VALUES ('dcb48d402280a3ed2fce95ea46c842d7', 1798186315737);
INSERT INTO public.sessions VALUES ('ce587892582ea32fc8327365826b27dd', 1798186315754);
INSERT INTO public.sessions VALUES ('acf146da445290e5466d539088f087b6', 1798186315763);
SELECT pg_catalog.setval('public.games_number_seq', 16, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_pkey PRIMARY KEY (game_number, session_id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
CREATE INDEX games_by_deadline ON public.games USING btree (deadline) WHERE (deadline IS NOT NULL);
CREATE UNIQUE INDEX games_by_id ON public.games USING btree (id);
CREATE INDEX memberships_by_session ON public.memberships USING btree (session_id, status, game_number);
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_game_number_fkey FOREIGN KEY (game_number) REFERENCES public.games(number) ON DELETE CASCADE;
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id);
