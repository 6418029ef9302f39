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
CREATE TABLE public.blocks (
    session_id text NOT NULL,
    blocked_id text NOT NULL,
    created_at bigint NOT NULL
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
    deadline_held_until bigint,
    tournament_id text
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
CREATE TABLE public.participations (
    tournament_number bigint NOT NULL,
    session_id text NOT NULL
);
CREATE TABLE public.ratings (
    session_id text NOT NULL,
    category text NOT NULL,
    value double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    lower_bound double precision NOT NULL,
    games bigint NOT NULL,
    idle_at bigint
);
CREATE TABLE public.request_keys (
    session_id text NOT NULL,
    hash text NOT NULL,
    request text NOT NULL,
    game_id text NOT NULL,
    effect text NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.results (
    tournament_number bigint NOT NULL,
    game_id text NOT NULL,
    session_id text NOT NULL,
    result text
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
    bots_lost bigint DEFAULT '0'::bigint NOT NULL,
    challenges text,
    inbox_version bigint DEFAULT '0'::bigint NOT NULL,
    alias text
);
CREATE TABLE public.tokens (
    hash text NOT NULL,
    session_id text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE public.tournaments (
    number bigint NOT NULL,
    id text NOT NULL,
    version bigint NOT NULL,
    due integer,
    updated_at bigint NOT NULL,
    stage text NOT NULL,
    overview text NOT NULL,
    entrants text NOT NULL,
    pairings text NOT NULL
);
CREATE SEQUENCE public.tournaments_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.tournaments_number_seq OWNED BY public.tournaments.number;
ALTER TABLE ONLY public.games ALTER COLUMN number SET DEFAULT nextval('public.games_number_seq'::regclass);
ALTER TABLE ONLY public.notices ALTER COLUMN number SET DEFAULT nextval('public.notices_number_seq'::regclass);
ALTER TABLE ONLY public.tournaments ALTER COLUMN number SET DEFAULT nextval('public.tournaments_number_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0003');
INSERT INTO public.blocks VALUES ('01a2c52605146d24e09c4beea2ff2319', '01a2c5260503baacb514c620b5e14fdf', 1798603936099);
INSERT INTO public.games VALUES (1, '-l4FeRdXHujI7iHIfQC7bw', '01a2c5260503baacb514c620b5e14fdf', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":1,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2c5260503baacb514c620b5e14fdf","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null}]', '[[0,null],[4,"minimax"],[1,null],[2,"block"]]', 2, 0, NULL, NULL, NULL, NULL, 4, 1798603932955, 1798603932994, '{"counts":true,"board_version":4,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":2,"standing":["playing",null,null,[]]}', '[1798603932969,1798603932977,1798603932986,1798603932986]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (2, 'Jf3aDf-yHwqiURxWVJiH8Q', '01a2c5260503baacb514c620b5e14fdf', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":8517590337430947,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2c5260503baacb514c620b5e14fdf","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null}]', '[[0,null],[4,"minimax"],[1,null],[2,"block"],[3,null],[6,"win"]]', 6, 0, NULL, NULL, NULL, NULL, 4, 1798603932999, 1798603933017, '{"counts":false,"board_version":4,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","line",1,[2,4,6]]}', '[1798603933005,1798603933005,1798603933011,1798603933011,1798603933016,1798603933017]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (3, 'DxdwnJP5pycb0hjSAnqrug', '01a2c5260503baacb514c620b5e14fdf', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":3927910650926346,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2c5260503baacb514c620b5e14fdf","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2c5260503baacb514c620b5e14fdf","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null}]', '[[0,null],[4,null],[8,null],[1,null],[7,null],[6,null],[2,null],[5,null],[3,null]]', 9, 0, NULL, NULL, NULL, NULL, 1, 1798603933027, 1798603933027, '{"counts":false,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","draw",null,[]]}', '[null,null,null,null,null,null,null,null,null]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (4, 'k4beABxkMHaAAImgLbjRww', '01a2c5260503baacb514c620b5e14fdf', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":8034370019670444,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"bot","name":null,"difficulty":"easy","strategy":["random"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2c5260503baacb514c620b5e14fdf","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null}]', '[[8,"random"]]', 1, 1, NULL, NULL, NULL, NULL, 2, 1798603933033, 1798603933039, '{"counts":true,"board_version":2,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}', '[1798603933039]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (5, '8Fal4WMKEJSfs4lXQWPldA', '01a2c5260503baacb514c620b5e14fdf', '{"rows":15,"columns":15,"win_length":5,"variant":"freestyle","seed":4330645296773281,"think_ms":50,"allow_undo":false,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2c5260503baacb514c620b5e14fdf","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"bot","name":null,"difficulty":"hard","strategy":["win","block","heuristic"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null}]', '[[112,null],[98,"heuristic"]]', 2, 0, NULL, NULL, NULL, NULL, 2, 1798603933044, 1798603933051, '{"counts":true,"board_version":2,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}', '[1798603933050,1798603933051]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (6, 'u8kWm1zwMZ8XjDJpgx-_8Q', '01a2c5260503baacb514c620b5e14fdf', '{"rows":4,"columns":7,"win_length":3,"variant":"freestyle","seed":8270986604025839,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"🐱","kind":"human","name":"O''Neil \"%s\"","difficulty":null,"strategy":null,"session":"01a2c5260503baacb514c620b5e14fdf","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"X","kind":"bot","name":null,"difficulty":"medium","strategy":["win","block","random"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"bot","name":null,"difficulty":null,"strategy":["fork","random"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null}]', '[[0,null],[15,"random"],[23,"random"]]', 3, 0, NULL, NULL, NULL, NULL, 2, 1798603933058, 1798603933065, '{"counts":true,"board_version":2,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}', '[1798603933064,1798603933065,1798603933065]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (7, 'qbrFbprJwV3BPOPb-JnYhw', '01a2c5260503baacb514c620b5e14fdf', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":7993943178271285,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"bot","name":null,"difficulty":null,"strategy":["center","first_empty"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null}]', '[[4,"center"]]', 1, 0, NULL, NULL, NULL, NULL, 2, 1798603933070, 1798603933075, '{"counts":true,"board_version":2,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}', '[1798603933075]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (8, 'rZPCBWjMM_nFJjX6IWqAmg', '01a2c5260503baacb514c620b5e14fdf', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":6182917015729000,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2c5260503baacb514c620b5e14fdf","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null}]', '[]', 0, 0, '{"seat":0,"reason":"resignation","winner":1,"detail":null,"absent":[]}', NULL, 'Y4mOrxCNe3rSlnPXjaMcqQ', NULL, 3, 1798603933081, 1798603933093, '{"counts":false,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","resignation",1,[]]}', '[]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (9, 'Y4mOrxCNe3rSlnPXjaMcqQ', '01a2c5260503baacb514c620b5e14fdf', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":5846913014503720,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2c5260503baacb514c620b5e14fdf","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null}]', '[[1,"minimax"]]', 1, 0, NULL, NULL, NULL, NULL, 1, 1798603933107, 1798603933107, '{"counts":true,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}', '[1798603933107]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (10, 'HUTe52ZwmvN1xCYNxCyDDQ', '01a2c5260503baacb514c620b5e14fdf', '{"rows":5,"columns":5,"win_length":5,"variant":"freestyle","seed":5839416710054387,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2c5260503baacb514c620b5e14fdf","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":"01a2c526051004f70730409c54c975cb","invite":"1wC8p8QVqrIo5n8igVS-VtZ0SI7i1VIY","level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"A","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":null,"invite":"DeKVSW5R259SYwmB7_nyhSQz2gvJk6og","level":null,"challenged":null,"has_own_name":false,"rating":null}]', '[]', 0, 0, NULL, NULL, NULL, NULL, 2, 1798603933115, 1798603933122, '{"counts":true,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["waiting",null,null,[]]}', '[]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (11, 'mNqOLkjX8l-1A1d3yXuvQg', '01a2c5260503baacb514c620b5e14fdf', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":1695946769978521,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":"01a2c526051004f70730409c54c975cb","invite":"_wkmg02OBVb4Gr6ZDK7XXjlej9Fz88Yf","level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":"01a2c52605146d24e09c4beea2ff2319","invite":"ATpLPBy6e0RR33ufoNP9Aj-TF-o1PEbI","level":null,"challenged":null,"has_own_name":false,"rating":null}]', '[]', 0, 0, NULL, NULL, NULL, NULL, 3, 1798603933129, 1798603933140, '{"counts":true,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}', '[]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (12, '-kMsqcyLj3F9q6e3mTcopQ', '01a2c5260503baacb514c620b5e14fdf', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":4666119224713812,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2c5260503baacb514c620b5e14fdf","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2c526051004f70730409c54c975cb","invite":"L1kWEaSCxIoLNx4Z0j8GmBxXcWq4Qv02","level":null,"challenged":null,"has_own_name":true,"rating":null}]', '[[4,null],[0,null]]', 2, 0, NULL, '{"id":"tG6OGdzmzQZj_smSVYu1KA","action":"undo","by":0,"waiting_for":[1]}', NULL, NULL, 3, 1798603933146, 1798603933158, '{"counts":false,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}', '[null,null]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (13, 'zzNg8Xz_4TELhV-R6iGLZA', '01a2c5260503baacb514c620b5e14fdf', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":7178272951844641,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2c5260503baacb514c620b5e14fdf","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2c526051004f70730409c54c975cb","invite":"QJgsCs7jpGB2XodoeFGxqcZH7LB_Tfua","level":null,"challenged":null,"has_own_name":true,"rating":null}]', '[[4,null]]', 0, 0, NULL, '{"id":"UQ65zCIjFUIRS_XQ9djY5Q","action":"redo","by":0,"waiting_for":[1]}', NULL, NULL, 5, 1798603933163, 1798603933183, '{"counts":false,"board_version":4,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":1,"standing":["playing",null,null,[]]}', '[null]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (14, 'JEjB1F8Qr4D2GYPgIipqqg', '01a2c5260503baacb514c620b5e14fdf', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":8829056127261658,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2c5260503baacb514c620b5e14fdf","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2c526051004f70730409c54c975cb","invite":"_JlSq-GZJmbAuchG_eMu4mjcroW7a6Rb","level":null,"challenged":null,"has_own_name":true,"rating":null}]', '[]', 0, 0, '{"seat":1,"reason":"resignation","winner":0,"detail":null,"absent":[]}', '{"id":"_NugQ54zuRdK3o86jqUCCQ","action":"rematch","by":1,"waiting_for":[0]}', NULL, NULL, 4, 1798603933187, 1798603933206, '{"counts":false,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","resignation",0,[]]}', '[]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (16, 'FCnRhzJoy4cRUIs7eJ9dGg', '01a2c5260503baacb514c620b5e14fdf', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":4925969466145821,"think_ms":300,"allow_undo":true,"move_seconds":1,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2c5260503baacb514c620b5e14fdf","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2c526051004f70730409c54c975cb","invite":"FFYUY9d1lxP3G6-cDUQ5xIpDdXQDUOQw","level":null,"challenged":null,"has_own_name":true,"rating":null}]', '[]', 0, 0, '{"seat":0,"reason":"timeout","winner":1,"detail":null,"absent":[]}', NULL, NULL, NULL, 3, 1798603933228, 1798603934441, '{"counts":false,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","timeout",1,[]]}', '[]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (15, '5KRdq31_Sm3icQoiobv3cA', '01a2c5260503baacb514c620b5e14fdf', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":8418542656377853,"think_ms":300,"allow_undo":true,"move_seconds":3600,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2c5260503baacb514c620b5e14fdf","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2c526051004f70730409c54c975cb","invite":"4CYxnivpuLlbjfdhatFg3Xdj-cGhUCCj","level":null,"challenged":null,"has_own_name":true,"rating":null}]', '[[4,null]]', 1, 0, NULL, NULL, NULL, 32472144000000, 3, 1798603933211, 1798603933222, '{"counts":true,"board_version":3,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}', '[1798603933222]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (17, 'gtqDKreaV3nqVWd1U8lA8A', '01a2c5260503baacb514c620b5e14fdf', '{"rows":6,"columns":7,"win_length":4,"variant":"gravity","seed":29226074734576,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2c5260503baacb514c620b5e14fdf","invite":null,"level":null,"challenged":null,"has_own_name":true,"rating":null},{"mark":"O","kind":"bot","name":null,"difficulty":null,"strategy":null,"session":null,"invite":null,"level":2,"challenged":null,"has_own_name":false,"rating":null}]', '[]', 0, 0, NULL, NULL, NULL, NULL, 1, 1798603934521, 1798603934521, '{"counts":true,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}', '[]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (19, '6cJE6bC6AIhJ2lJUJIH6_g', '01a2c5260503baacb514c620b5e14fdf', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":1855330037653889,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":"cup","is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2c526051004f70730409c54c975cb","has_own_name":true,"rating":null},{"mark":"O","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2c52605146d24e09c4beea2ff2319","has_own_name":false,"rating":null}]', '[]', 0, 0, '{"seat":1,"reason":"resignation","winner":0,"detail":"ruling","absent":[]}', NULL, NULL, NULL, 2, 1798603934549, 1798603934556, '{"counts":false,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","resignation",0,[]]}', '[]', 'cup', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (20, 'Iq-ullvxyvcysk40E5IdCw', '01a2c5260503baacb514c620b5e14fdf', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":5650439115898913,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":1,"allow_hints":true,"tag":"cup","is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2c526051004f70730409c54c975cb","has_own_name":true,"rating":null},{"mark":"O","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2c52605146d24e09c4beea2ff2319","has_own_name":false,"rating":null}]', '[]', 0, 0, '{"seat":0,"reason":"timeout","winner":null,"detail":"no_show","absent":[0,1]}', NULL, NULL, NULL, 3, 1798603934563, 1798603935812, '{"counts":false,"board_version":1,"clocks":null,"leavers":["01a2c52605146d24e09c4beea2ff2319"],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","timeout",null,[]]}', '[]', 'cup', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (21, 'hBIqDIH1WGye2ZJT9p6-lA', '01a2c5260503baacb514c620b5e14fdf', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":2525976070645695,"think_ms":300,"allow_undo":false,"move_seconds":null,"clock":[300,3],"join_seconds":null,"allow_hints":false,"tag":null,"is_match":true,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2c526051004f70730409c54c975cb","invite":null,"level":null,"challenged":null,"has_own_name":true,"rating":null},{"mark":"O","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2c5260503baacb514c620b5e14fdf","invite":null,"level":null,"challenged":null,"has_own_name":true,"rating":null}]', '[[4,null],[0,null]]', 2, 0, NULL, NULL, NULL, 32472144000000, 4, 1798603935822, 1798603935851, '{"counts":true,"board_version":4,"clocks":[[303000,303000],[0,1]],"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}', '[1798603935842,1798603935851]', NULL, NULL, 1, NULL, NULL);
INSERT INTO public.games VALUES (22, '8KYZ01PdQ25uDL4HSdwV2w', '01a2c5260503baacb514c620b5e14fdf', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":2005956177464880,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2c5260503baacb514c620b5e14fdf","invite":null,"level":null,"challenged":null,"has_own_name":true,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2c526051004f70730409c54c975cb","invite":"U15deJyhndVGehmeVslbqZi3n8vAuF4b","level":null,"challenged":null,"has_own_name":true,"rating":null}]', '[]', 0, 0, NULL, NULL, NULL, NULL, 3, 1798603935858, 1798603935872, '{"counts":true,"board_version":1,"clocks":null,"leavers":[],"draw_offer":[0,[0]],"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}', '[]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (23, '82jvx5zyLMqDXkO3zMrkvQ', '01a2c5260503baacb514c620b5e14fdf', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":2848438601483560,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2c5260503baacb514c620b5e14fdf","invite":null,"level":null,"challenged":null,"has_own_name":true,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2c526051004f70730409c54c975cb","invite":"hi1-PClcvKU2riSlw_gwjS3IvfTiTsE3","level":null,"challenged":null,"has_own_name":true,"rating":null}]', '[]', 0, 0, '{"seat":null,"reason":"draw","winner":null,"detail":"aborted","absent":[]}', NULL, NULL, NULL, 3, 1798603935878, 1798603935892, '{"counts":false,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","draw",null,[]]}', '[]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (24, '3VGqpU-jd2p7NbukflgLeQ', '01a2c5260503baacb514c620b5e14fdf', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":3597323488285478,"think_ms":300,"allow_undo":false,"move_seconds":600,"clock":null,"join_seconds":null,"allow_hints":false,"tag":null,"is_match":false,"rated":true,"pool":"kept","tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2c5260503baacb514c620b5e14fdf","invite":null,"level":null,"challenged":null,"has_own_name":true,"rating":[1500,true,162]},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2c526051004f70730409c54c975cb","invite":"-Kc2nUujnTJZLeZs-6CV-pw_2ZkX1dwz","level":null,"challenged":null,"has_own_name":true,"rating":[1500,true,-162]}]', '[[4,null],[0,null]]', 2, 0, '{"seat":1,"reason":"resignation","winner":0,"detail":null,"absent":[]}', NULL, NULL, NULL, 5, 1798603935899, 1798603935931, '{"counts":false,"board_version":4,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","resignation",0,[]]}', '[1798603935916,1798603935923]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (25, 'xz25BmKsehDgKmkNaGbEtw', '01a2c5260503baacb514c620b5e14fdf', '{"rows":15,"columns":15,"win_length":5,"variant":"freestyle","seed":1928727257227753,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":"swap2"}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2c5260503baacb514c620b5e14fdf","invite":null,"level":null,"challenged":null,"has_own_name":true,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2c526051004f70730409c54c975cb","invite":"bdn55vFNIhJydI9iPxIGXOVQyqs38XHB","level":null,"challenged":null,"has_own_name":true,"rating":null}]', '[[112,null],[113,null],[127,null]]', 3, 0, NULL, NULL, NULL, NULL, 5, 1798603935941, 1798603935964, '{"counts":true,"board_version":5,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}', '[1798603935953,1798603935958,1798603935964]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (26, 'p4y5Ko0U1xVssjXm3S7osw', '01a2c5260503baacb514c620b5e14fdf', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":3976300836860422,"think_ms":300,"allow_undo":false,"move_seconds":null,"clock":[300,3],"join_seconds":120,"allow_hints":false,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":"VmoyMoRL4OMzmHxC_XjhLQ","opening":null}', '[{"mark":"X","kind":"guest","name":"Ada","difficulty":null,"strategy":null,"session":"01a2c5260503baacb514c620b5e14fdf","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2c526051004f70730409c54c975cb","invite":null,"level":null,"challenged":null,"has_own_name":false,"rating":null}]', '[]', 0, 0, '{"seat":0,"reason":"resignation","winner":1,"detail":null,"absent":[]}', NULL, NULL, NULL, 5, 1798603936036, 1798603936069, '{"counts":false,"board_version":1,"clocks":[[300000,300000],[]],"leavers":["01a2c5260503baacb514c620b5e14fdf"],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","resignation",1,[]]}', '[]', NULL, NULL, NULL, NULL, 'VmoyMoRL4OMzmHxC_XjhLQ');
INSERT INTO public.games VALUES (18, 'EbthqX9reuMVj9B1nmEJuw', '01a2c5260503baacb514c620b5e14fdf', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":1126167005875465,"think_ms":300,"allow_undo":false,"move_seconds":null,"clock":null,"join_seconds":600,"allow_hints":false,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2c5260503baacb514c620b5e14fdf","invite":null,"level":null,"challenged":null,"has_own_name":true,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2c526051004f70730409c54c975cb","has_own_name":true,"rating":null}]', '[]', 0, 0, NULL, NULL, NULL, 32472144000000, 1, 1798603934537, 1798603934537, '{"counts":true,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["waiting",null,null,[]]}', '[]', NULL, NULL, 1, NULL, NULL);
INSERT INTO public.games VALUES (27, 'eQ7gdfR9yc21701m00rKGQ', '01a2c5260503baacb514c620b5e14fdf', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":2544865542664175,"think_ms":300,"allow_undo":false,"move_seconds":null,"clock":[300,3],"join_seconds":120,"allow_hints":false,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":"VmoyMoRL4OMzmHxC_XjhLQ","opening":null}', '[{"mark":"X","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2c526051004f70730409c54c975cb","has_own_name":false,"rating":null},{"mark":"O","kind":"guest","name":"Ada","difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2c5260503baacb514c620b5e14fdf","has_own_name":false,"rating":null}]', '[]', 0, 0, NULL, NULL, NULL, 32472144000000, 1, 1798603936077, 1798603936077, '{"counts":true,"board_version":1,"clocks":[[300000,300000],[]],"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["waiting",null,null,[]]}', '[]', NULL, NULL, 1, NULL, 'VmoyMoRL4OMzmHxC_XjhLQ');
INSERT INTO public.heartbeat VALUES (1, 32472144000000);
INSERT INTO public.memberships VALUES (1, '01a2c5260503baacb514c620b5e14fdf', 'playing', NULL);
INSERT INTO public.memberships VALUES (2, '01a2c5260503baacb514c620b5e14fdf', 'finished', NULL);
INSERT INTO public.memberships VALUES (3, '01a2c5260503baacb514c620b5e14fdf', 'finished', NULL);
INSERT INTO public.memberships VALUES (4, '01a2c5260503baacb514c620b5e14fdf', 'playing', NULL);
INSERT INTO public.memberships VALUES (5, '01a2c5260503baacb514c620b5e14fdf', 'playing', NULL);
INSERT INTO public.memberships VALUES (6, '01a2c5260503baacb514c620b5e14fdf', 'playing', NULL);
INSERT INTO public.memberships VALUES (7, '01a2c5260503baacb514c620b5e14fdf', 'playing', NULL);
INSERT INTO public.memberships VALUES (8, '01a2c5260503baacb514c620b5e14fdf', 'finished', NULL);
INSERT INTO public.memberships VALUES (9, '01a2c5260503baacb514c620b5e14fdf', 'playing', NULL);
INSERT INTO public.memberships VALUES (10, '01a2c526051004f70730409c54c975cb', 'waiting', 1);
INSERT INTO public.memberships VALUES (10, '01a2c5260503baacb514c620b5e14fdf', 'waiting', 1);
INSERT INTO public.memberships VALUES (11, '01a2c52605146d24e09c4beea2ff2319', 'playing', 1);
INSERT INTO public.memberships VALUES (11, '01a2c526051004f70730409c54c975cb', 'playing', 2);
INSERT INTO public.memberships VALUES (11, '01a2c5260503baacb514c620b5e14fdf', 'playing', 1);
INSERT INTO public.memberships VALUES (12, '01a2c5260503baacb514c620b5e14fdf', 'playing', 2);
INSERT INTO public.memberships VALUES (12, '01a2c526051004f70730409c54c975cb', 'playing', 2);
INSERT INTO public.memberships VALUES (13, '01a2c5260503baacb514c620b5e14fdf', 'playing', 2);
INSERT INTO public.memberships VALUES (13, '01a2c526051004f70730409c54c975cb', 'playing', 2);
INSERT INTO public.memberships VALUES (14, '01a2c526051004f70730409c54c975cb', 'finished', NULL);
INSERT INTO public.memberships VALUES (14, '01a2c5260503baacb514c620b5e14fdf', 'finished', 2);
INSERT INTO public.memberships VALUES (15, '01a2c526051004f70730409c54c975cb', 'playing', 2);
INSERT INTO public.memberships VALUES (15, '01a2c5260503baacb514c620b5e14fdf', 'playing', 1);
INSERT INTO public.memberships VALUES (16, '01a2c526051004f70730409c54c975cb', 'finished', NULL);
INSERT INTO public.memberships VALUES (16, '01a2c5260503baacb514c620b5e14fdf', 'finished', NULL);
INSERT INTO public.memberships VALUES (17, '01a2c5260503baacb514c620b5e14fdf', 'playing', NULL);
INSERT INTO public.memberships VALUES (18, '01a2c526051004f70730409c54c975cb', 'waiting', 2);
INSERT INTO public.memberships VALUES (18, '01a2c5260503baacb514c620b5e14fdf', 'waiting', 1);
INSERT INTO public.memberships VALUES (19, '01a2c52605146d24e09c4beea2ff2319', 'finished', NULL);
INSERT INTO public.memberships VALUES (19, '01a2c526051004f70730409c54c975cb', 'finished', NULL);
INSERT INTO public.memberships VALUES (19, '01a2c5260503baacb514c620b5e14fdf', 'finished', NULL);
INSERT INTO public.memberships VALUES (20, '01a2c526051004f70730409c54c975cb', 'finished', NULL);
INSERT INTO public.memberships VALUES (20, '01a2c5260503baacb514c620b5e14fdf', 'finished', NULL);
INSERT INTO public.memberships VALUES (20, '01a2c52605146d24e09c4beea2ff2319', 'left', NULL);
INSERT INTO public.memberships VALUES (21, '01a2c526051004f70730409c54c975cb', 'playing', 2);
INSERT INTO public.memberships VALUES (21, '01a2c5260503baacb514c620b5e14fdf', 'playing', 1);
INSERT INTO public.memberships VALUES (22, '01a2c526051004f70730409c54c975cb', 'playing', 1);
INSERT INTO public.memberships VALUES (22, '01a2c5260503baacb514c620b5e14fdf', 'playing', 2);
INSERT INTO public.memberships VALUES (23, '01a2c526051004f70730409c54c975cb', 'finished', NULL);
INSERT INTO public.memberships VALUES (23, '01a2c5260503baacb514c620b5e14fdf', 'finished', NULL);
INSERT INTO public.memberships VALUES (24, '01a2c526051004f70730409c54c975cb', 'finished', NULL);
INSERT INTO public.memberships VALUES (24, '01a2c5260503baacb514c620b5e14fdf', 'finished', NULL);
INSERT INTO public.memberships VALUES (25, '01a2c526051004f70730409c54c975cb', 'playing', 2);
INSERT INTO public.memberships VALUES (25, '01a2c5260503baacb514c620b5e14fdf', 'playing', 1);
INSERT INTO public.memberships VALUES (26, '01a2c526051004f70730409c54c975cb', 'finished', NULL);
INSERT INTO public.memberships VALUES (26, '01a2c5260503baacb514c620b5e14fdf', 'left', NULL);
INSERT INTO public.memberships VALUES (27, '01a2c526051004f70730409c54c975cb', 'waiting', 2);
INSERT INTO public.memberships VALUES (27, '01a2c5260503baacb514c620b5e14fdf', 'waiting', 2);
INSERT INTO public.participations VALUES (1, '01a2c5260503baacb514c620b5e14fdf');
INSERT INTO public.participations VALUES (1, '01a2c526051004f70730409c54c975cb');
INSERT INTO public.participations VALUES (1, '01a2c52605146d24e09c4beea2ff2319');
INSERT INTO public.ratings VALUES ('01a2c5260503baacb514c620b5e14fdf', 'freestyle 3 3 3 kept', 1662.310893906298, 290.31896371798047, 0.05999967537233814, 1081.672966470337, 1, 32472144000000);
INSERT INTO public.ratings VALUES ('01a2c526051004f70730409c54c975cb', 'freestyle 3 3 3 kept', 1337.689106093702, 290.31896371798047, 0.05999967537233814, 757.0511786577412, 1, 32472144000000);
INSERT INTO public.request_keys VALUES ('01a2c5260503baacb514c620b5e14fdf', '79f076abdd19a752db7267bfff2f9022', '83f62f0be632c038754957da8c187a7c', 'gtqDKreaV3nqVWd1U8lA8A', 'created', 32472144000000);
INSERT INTO public.results VALUES (1, 'p4y5Ko0U1xVssjXm3S7osw', '01a2c5260503baacb514c620b5e14fdf', 'lost');
INSERT INTO public.results VALUES (1, 'p4y5Ko0U1xVssjXm3S7osw', '01a2c526051004f70730409c54c975cb', 'won');
INSERT INTO public.sessions VALUES ('01a2c5260503baacb514c620b5e14fdf', 1798603932931, 'Ada', 2, 0, 2, 0, 0, 2, NULL, 0, NULL);
INSERT INTO public.sessions VALUES ('01a2c52605146d24e09c4beea2ff2319', 1798603932948, NULL, 0, 0, 0, 0, 0, 0, NULL, 3, NULL);
INSERT INTO public.sessions VALUES ('01a2c526051004f70730409c54c975cb', 1798603932944, 'Bo', 2, 0, 2, 0, 0, 0, 'nobody', 3, NULL);
INSERT INTO public.tokens VALUES ('fe1167b4987b6351a07f8348588577fe', '01a2c5260503baacb514c620b5e14fdf', 1798603932931);
INSERT INTO public.tokens VALUES ('0f8ecb538a14b6976802bb14a6900182', '01a2c526051004f70730409c54c975cb', 1798603932944);
INSERT INTO public.tokens VALUES ('8a7e0207231226c81fc33f62d9b90690', '01a2c52605146d24e09c4beea2ff2319', 1798603932948);
INSERT INTO public.tokens VALUES ('b4243f8f1b6b631393823c24f4922622', '01a2c526051004f70730409c54c975cb', 1798603934500);
INSERT INTO public.tournaments VALUES (1, 'VmoyMoRL4OMzmHxC_XjhLQ', 7, NULL, 1798603936077, 'running', '{"name":"Kept","system":"swiss","swiss_rounds":3,"games_per_pairing":2,"game":"{\"rows\":3,\"columns\":3,\"win_length\":3,\"variant\":\"freestyle\",\"seed\":8363754318457389,\"think_ms\":300,\"allow_undo\":false,\"move_seconds\":null,\"clock\":[300,3],\"join_seconds\":120,\"allow_hints\":false,\"tag\":null,\"is_match\":false,\"rated\":false,\"pool\":null,\"tournament_id\":null,\"opening\":null}","organiser":"01a2c5260503baacb514c620b5e14fdf","invite":"MPMxkd94iRTSYdaT-vqDb160DglcIL_A","auto_advance":true,"stage":"running","round":1,"rounds":3,"entrant_count":3,"created_at":1798603935970}', '[["01a2c5260503baacb514c620b5e14fdf","Ada",false],["01a2c526051004f70730409c54c975cb","Bo",false],["01a2c52605146d24e09c4beea2ff2319",null,false]]', '[[1,"01a2c5260503baacb514c620b5e14fdf","01a2c526051004f70730409c54c975cb",["p4y5Ko0U1xVssjXm3S7osw","eQ7gdfR9yc21701m00rKGQ"]],[1,"01a2c52605146d24e09c4beea2ff2319",null,[]]]');
SELECT pg_catalog.setval('public.games_number_seq', 27, true);
SELECT pg_catalog.setval('public.notices_number_seq', 1, false);
SELECT pg_catalog.setval('public.tournaments_number_seq', 1, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (session_id, blocked_id);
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
ALTER TABLE ONLY public.participations
    ADD CONSTRAINT participations_pkey PRIMARY KEY (tournament_number, session_id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (session_id, category);
ALTER TABLE ONLY public.request_keys
    ADD CONSTRAINT request_keys_pkey PRIMARY KEY (session_id, hash);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (tournament_number, game_id, session_id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (number);
CREATE INDEX blocks_by_blocked ON public.blocks USING btree (blocked_id);
CREATE INDEX games_by_deadline ON public.games USING btree (deadline) WHERE (deadline IS NOT NULL);
CREATE UNIQUE INDEX games_by_id ON public.games USING btree (id);
CREATE INDEX games_by_tag ON public.games USING btree (creator, tag, number) WHERE (tag IS NOT NULL);
CREATE UNIQUE INDEX games_by_wish ON public.games USING btree (wish) WHERE (wish IS NOT NULL);
CREATE INDEX links_by_expiry ON public.links USING btree (expires_at);
CREATE INDEX links_by_token ON public.links USING btree (token);
CREATE INDEX memberships_by_attention ON public.memberships USING btree (session_id, attention, game_number) WHERE (attention IS NOT NULL);
CREATE INDEX memberships_by_session ON public.memberships USING btree (session_id, status, game_number);
CREATE INDEX participations_by_session ON public.participations USING btree (session_id, tournament_number);
CREATE INDEX ratings_by_idleness ON public.ratings USING btree (idle_at) WHERE (idle_at IS NOT NULL);
CREATE INDEX ratings_by_rank ON public.ratings USING btree (category, lower_bound, session_id);
CREATE INDEX request_keys_by_expiry ON public.request_keys USING btree (expires_at);
CREATE INDEX sessions_by_alias ON public.sessions USING btree (alias) WHERE (alias IS NOT NULL);
CREATE INDEX tokens_by_session ON public.tokens USING btree (session_id);
CREATE UNIQUE INDEX tournaments_by_id ON public.tournaments USING btree (id);
CREATE INDEX tournaments_due ON public.tournaments USING btree (due) WHERE (due IS NOT NULL);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_blocked_id_fkey FOREIGN KEY (blocked_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_token_fkey FOREIGN KEY (token) REFERENCES public.tokens(hash) ON DELETE CASCADE;
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_game_number_fkey FOREIGN KEY (game_number) REFERENCES public.games(number) ON DELETE CASCADE;
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id);
ALTER TABLE ONLY public.participations
    ADD CONSTRAINT participations_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id);
ALTER TABLE ONLY public.participations
    ADD CONSTRAINT participations_tournament_number_fkey FOREIGN KEY (tournament_number) REFERENCES public.tournaments(number) ON DELETE CASCADE;
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.request_keys
    ADD CONSTRAINT request_keys_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_tournament_number_fkey FOREIGN KEY (tournament_number) REFERENCES public.tournaments(number) ON DELETE CASCADE;
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
