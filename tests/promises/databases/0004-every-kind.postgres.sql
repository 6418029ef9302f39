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
CREATE TABLE public.club_members (
    club_id text NOT NULL,
    session_id text NOT NULL,
    name text,
    joined_in bigint NOT NULL,
    has_own_name integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.club_tournaments (
    tournament_number bigint NOT NULL,
    club_id text NOT NULL
);
CREATE TABLE public.clubs (
    id text NOT NULL,
    name text,
    owner text,
    invite text,
    version bigint NOT NULL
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
    seek text,
    deadline_held_until bigint,
    tournament_id text,
    turn_began_at bigint,
    counted text,
    origin text
);
CREATE SEQUENCE public.games_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.games_number_seq OWNED BY public.games.number;
CREATE TABLE public.heartbeat (
    single integer NOT NULL,
    beat_at bigint NOT NULL
);
CREATE TABLE public.imports (
    game_number bigint NOT NULL,
    session_id text NOT NULL,
    fingerprint text NOT NULL,
    copy text NOT NULL,
    batch text
);
CREATE TABLE public.links (
    hash text NOT NULL,
    session_id text NOT NULL,
    token text,
    expires_at bigint NOT NULL
);
CREATE TABLE public.memberships (
    game_number bigint NOT NULL,
    session_id text NOT NULL,
    status text NOT NULL,
    attention integer,
    day integer,
    variant text,
    names text
);
CREATE TABLE public.notes (
    game_number bigint NOT NULL,
    session_id text NOT NULL,
    version bigint NOT NULL,
    updated_at bigint NOT NULL,
    lines text NOT NULL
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
    low_estimate double precision NOT NULL,
    games bigint NOT NULL,
    idle_at bigint,
    established integer DEFAULT 0 NOT NULL,
    version bigint DEFAULT '1'::bigint NOT NULL
);
CREATE TABLE public.recovery_codes (
    session_id text NOT NULL,
    hash text NOT NULL,
    token text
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
    result text,
    version bigint DEFAULT '1'::bigint NOT NULL,
    part text DEFAULT 'played'::text NOT NULL
);
CREATE TABLE public.rounds (
    tournament_number bigint NOT NULL,
    round integer NOT NULL,
    revision bigint NOT NULL,
    pairings text NOT NULL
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
    alias text,
    "user" text,
    issuer text,
    admitted_at bigint,
    seats_due_at bigint
);
CREATE TABLE public.sign_ins (
    hash text NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.tokens (
    token_hash text NOT NULL,
    session_id text NOT NULL,
    created_at bigint NOT NULL,
    label text
);
CREATE TABLE public.tournaments (
    number bigint NOT NULL,
    id text NOT NULL,
    version bigint NOT NULL,
    due_at bigint,
    updated_at bigint NOT NULL,
    stage text NOT NULL,
    overview text NOT NULL,
    entrants text NOT NULL,
    openings text NOT NULL,
    revision bigint DEFAULT '1'::bigint NOT NULL
);
CREATE SEQUENCE public.tournaments_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.tournaments_number_seq OWNED BY public.tournaments.number;
CREATE TABLE public.webhook_events (
    id text NOT NULL,
    type text NOT NULL,
    data text NOT NULL,
    created_at bigint NOT NULL,
    due_at bigint NOT NULL,
    attempts integer NOT NULL
);
ALTER TABLE ONLY public.games ALTER COLUMN number SET DEFAULT nextval('public.games_number_seq'::regclass);
ALTER TABLE ONLY public.notices ALTER COLUMN number SET DEFAULT nextval('public.notices_number_seq'::regclass);
ALTER TABLE ONLY public.tournaments ALTER COLUMN number SET DEFAULT nextval('public.tournaments_number_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0004');
INSERT INTO public.blocks VALUES ('01a2d6b6751ee7dd16fefaa694057e13', '01a2d6b6750df935f3247936732ae18f', 1798898614634);
INSERT INTO public.club_members VALUES ('bnZbFxmiCm9cclgmy2cv7w', '01a2d6b6750df935f3247936732ae18f', 'Ada', 0, 1);
INSERT INTO public.club_members VALUES ('bnZbFxmiCm9cclgmy2cv7w', '01a2d6b6751bb7e23526c70c6e2af7f9', 'Bo', 1, 1);
INSERT INTO public.clubs VALUES ('bnZbFxmiCm9cclgmy2cv7w', 'Kept', '01a2d6b6750df935f3247936732ae18f', 'MRuhqYqPVJtlNyZTTbEjRsIalAIU561l', 2);
INSERT INTO public.games VALUES (2, '9MItcEItvS5mQpx-4cD7hg', '01a2d6b6750df935f3247936732ae18f', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":5927186836110578,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b6750df935f3247936732ae18f","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null}]', '[[0,null],[4,"minimax"],[1,null],[2,"block"],[3,null],[6,"win"]]', 6, 0, NULL, NULL, NULL, NULL, 4, 1798898611626, 1798898611639, '{"counts":false,"given":0,"rating_gap":null,"board_version":4,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","line",1,[2,4,6]]}', '[1798898611630,1798898611630,1798898611634,1798898611634,1798898611639,1798898611639]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (3, '1bAnZfWh7U5mI6rECML-Mw', '01a2d6b6750df935f3247936732ae18f', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":6170970682578206,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b6750df935f3247936732ae18f","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b6750df935f3247936732ae18f","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null}]', '[[0,null],[4,null],[8,null],[1,null],[7,null],[6,null],[2,null],[5,null],[3,null]]', 9, 0, NULL, NULL, NULL, NULL, 1, 1798898611645, 1798898611645, '{"counts":false,"given":9,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","draw",null,[]]}', '[null,null,null,null,null,null,null,null,null]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1, 'rR5c0nz2LwJa2p0_BPGm1g', '01a2d6b6750df935f3247936732ae18f', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":1,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b6750df935f3247936732ae18f","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null}]', '[[0,null],[4,"minimax"],[1,null],[2,"block"]]', 2, 0, NULL, NULL, NULL, NULL, 4, 1798898611594, 1798898611622, '{"counts":true,"given":0,"rating_gap":null,"board_version":4,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":2,"standing":["playing",null,null,[]]}', '[1798898611607,1798898611611,1798898611617,1798898611617]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (5, 'nsRvPGCi_rh2_aLc3eAqtg', '01a2d6b6750df935f3247936732ae18f', '{"rows":15,"columns":15,"win_length":5,"variant":"freestyle","seed":4240107805438798,"think_ms":50,"allow_undo":false,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b6750df935f3247936732ae18f","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"bot","name":null,"difficulty":"hard","strategy":["win","block","heuristic"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null}]', '[[112,null],[97,"heuristic"]]', 2, 0, NULL, NULL, NULL, NULL, 2, 1798898611658, 1798898611663, '{"counts":true,"given":0,"rating_gap":null,"board_version":2,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}', '[1798898611662,1798898611663]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (4, '6osfxfaRkhUp_Y6hX622lg', '01a2d6b6750df935f3247936732ae18f', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":4896788627606247,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"bot","name":null,"difficulty":"easy","strategy":["random"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b6750df935f3247936732ae18f","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null}]', '[[6,"random"]]', 1, 1, NULL, NULL, NULL, NULL, 2, 1798898611649, 1798898611654, '{"counts":true,"given":0,"rating_gap":null,"board_version":2,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}', '[1798898611654]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (6, 'TDyuWWwTRWVf4vQxe3g3Kg', '01a2d6b6750df935f3247936732ae18f', '{"rows":4,"columns":7,"win_length":3,"variant":"freestyle","seed":596974735878400,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"🐱","kind":"human","name":"O''Neil \"%s\"","difficulty":null,"strategy":null,"session":"01a2d6b6750df935f3247936732ae18f","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"X","kind":"bot","name":null,"difficulty":"medium","strategy":["win","block","random"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"bot","name":null,"difficulty":null,"strategy":["fork","random"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null}]', '[[0,null],[23,"random"],[13,"random"]]', 3, 0, NULL, NULL, NULL, NULL, 2, 1798898611669, 1798898611675, '{"counts":true,"given":0,"rating_gap":null,"board_version":2,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}', '[1798898611675,1798898611675,1798898611675]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (7, 'FE1ZNIaqC5C89ToEoDeGnw', '01a2d6b6750df935f3247936732ae18f', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":5538583615065108,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"bot","name":null,"difficulty":null,"strategy":["center","first_empty"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null}]', '[[4,"center"]]', 1, 0, NULL, NULL, NULL, NULL, 2, 1798898611679, 1798898611683, '{"counts":true,"given":0,"rating_gap":null,"board_version":2,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}', '[1798898611683]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (8, 'SuC5dQU1opEIb_5gqD_yOA', '01a2d6b6750df935f3247936732ae18f', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":1739342134254065,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b6750df935f3247936732ae18f","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null}]', '[]', 0, 0, '{"seat":0,"reason":"resignation","winner":1,"detail":null,"absent":[]}', NULL, 'tWczHJyvWyRMN8qqz4MuUA', NULL, 3, 1798898611686, 1798898611694, '{"counts":false,"given":0,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","resignation",1,[]]}', '[]', NULL, NULL, NULL, NULL, 1798898611690, NULL, NULL);
INSERT INTO public.games VALUES (9, 'tWczHJyvWyRMN8qqz4MuUA', '01a2d6b6750df935f3247936732ae18f', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":203254306068117,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"O","kind":"bot","name":null,"difficulty":"expert","strategy":["win","block","minimax"],"session":null,"invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b6750df935f3247936732ae18f","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null}]', '[[2,"minimax"]]', 1, 0, NULL, NULL, NULL, NULL, 1, 1798898611700, 1798898611700, '{"counts":true,"given":0,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}', '[1798898611700]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (10, 'XT2BFy7hNPMjOAFrMskd7g', '01a2d6b6750df935f3247936732ae18f', '{"rows":5,"columns":5,"win_length":5,"variant":"freestyle","seed":6277923910458327,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b6750df935f3247936732ae18f","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b6751bb7e23526c70c6e2af7f9","invite":"ORdJPnqbtseasv9Fx2qhJ_qYJ-9J_bvn","level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"A","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":null,"invite":"R9jhujRINibky21canrSD3jf-8bcRWGM","level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null}]', '[]', 0, 0, NULL, NULL, NULL, NULL, 2, 1798898611705, 1798898611757, '{"counts":true,"given":0,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["waiting",null,null,[]]}', '[]', NULL, NULL, NULL, NULL, 1798898611705, NULL, NULL);
INSERT INTO public.games VALUES (11, 'i5sgou-SYyJGRGMi4I0_yQ', '01a2d6b6750df935f3247936732ae18f', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":7265781546678624,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b6751bb7e23526c70c6e2af7f9","invite":"jd0cR97t-kqPZou-67Kd-VZdE1nl4mpQ","level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b6751ee7dd16fefaa694057e13","invite":"jO9K7d4oB1PxnzdVYNlLwQu3Gqvr1XKf","level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null}]', '[]', 0, 0, NULL, NULL, NULL, NULL, 3, 1798898611762, 1798898611771, '{"counts":true,"given":0,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}', '[]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (12, 'ZMC1Bwe2jYcQ6m6hH1oDyw', '01a2d6b6750df935f3247936732ae18f', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":8120890047154986,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2d6b6750df935f3247936732ae18f","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2d6b6751bb7e23526c70c6e2af7f9","invite":"3_tKw75hrsdCFa0n9-9HoyBpHLa4j36t","level":null,"challenged":null,"has_own_name":true,"name_follows":false,"rating":null}]', '[[4,null],[0,null]]', 2, 0, NULL, '{"id":"AYOJUXR78Hdtv1Vrq2XYFg","action":"undo","by":0,"waiting_for":[1],"to":0}', NULL, NULL, 3, 1798898611775, 1798898611784, '{"counts":false,"given":2,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}', '[null,null]', NULL, NULL, NULL, NULL, 1798898611778, NULL, NULL);
INSERT INTO public.games VALUES (13, '38koRqoM6jYMWvR6wY_Jew', '01a2d6b6750df935f3247936732ae18f', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":4661847093959338,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2d6b6750df935f3247936732ae18f","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2d6b6751bb7e23526c70c6e2af7f9","invite":"1ybxP_Mb9YrCraXW8CCKa2rJPNTAmtLJ","level":null,"challenged":null,"has_own_name":true,"name_follows":false,"rating":null}]', '[[4,null]]', 0, 0, NULL, '{"id":"Ig2WSY197TtjkMM9xR1dlA","action":"redo","by":0,"waiting_for":[1],"to":1}', NULL, NULL, 5, 1798898611787, 1798898611803, '{"counts":false,"given":1,"rating_gap":null,"board_version":4,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":1,"standing":["playing",null,null,[]]}', '[null]', NULL, NULL, NULL, NULL, 1798898611798, NULL, NULL);
INSERT INTO public.games VALUES (14, 'JArRKrQrCLL0htHlKbUf2g', '01a2d6b6750df935f3247936732ae18f', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":8669475499678657,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2d6b6750df935f3247936732ae18f","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2d6b6751bb7e23526c70c6e2af7f9","invite":"oypS9J_CYnMkhgvqN1HarbkIdgF4kFrj","level":null,"challenged":null,"has_own_name":true,"name_follows":false,"rating":null}]', '[]', 0, 0, '{"seat":1,"reason":"resignation","winner":0,"detail":null,"absent":[]}', '{"id":"BV8zrHrde2LFe_elN5HgJA","action":"rematch","by":1,"waiting_for":[0],"to":null}', NULL, NULL, 4, 1798898611807, 1798898611818, '{"counts":false,"given":0,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","resignation",0,[]]}', '[]', NULL, NULL, NULL, NULL, 1798898611814, NULL, NULL);
INSERT INTO public.games VALUES (19, 'T9NCzGlloGyNTr5RYlSjJw', '01a2d6b6750df935f3247936732ae18f', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":5276987060891259,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":"cup","is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2d6b6751bb7e23526c70c6e2af7f9","has_own_name":true,"name_follows":true,"rating":null},{"mark":"O","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2d6b6751ee7dd16fefaa694057e13","has_own_name":false,"name_follows":false,"rating":null}]', '[]', 0, 0, '{"seat":1,"reason":"forfeit","winner":0,"detail":"ruling","absent":[]}', NULL, NULL, NULL, 2, 1798898613136, 1798898613142, '{"counts":false,"given":0,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","forfeit",0,[]]}', '[]', 'cup', NULL, NULL, NULL, NULL, '[[null,null,null],[null,null,null]]', NULL);
INSERT INTO public.games VALUES (16, '4agvMD8m-sgN3TWRCyuw2Q', '01a2d6b6750df935f3247936732ae18f', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":1056017649436538,"think_ms":300,"allow_undo":true,"move_seconds":1,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2d6b6750df935f3247936732ae18f","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2d6b6751bb7e23526c70c6e2af7f9","invite":"aDi4lOHtxijXwZNCReMz4HW2zJSCoRI0","level":null,"challenged":null,"has_own_name":true,"name_follows":false,"rating":null}]', '[]', 0, 0, '{"seat":0,"reason":"timeout","winner":1,"detail":null,"absent":[]}', NULL, NULL, NULL, 3, 1798898611837, 1798898613056, '{"counts":false,"given":0,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","timeout",1,[]]}', '[]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (17, 'FNOT7ayD--e_Xg3ElToCdg', '01a2d6b6750df935f3247936732ae18f', '{"rows":6,"columns":7,"win_length":4,"variant":"gravity","seed":4052745096682477,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2d6b6750df935f3247936732ae18f","invite":null,"level":null,"challenged":null,"has_own_name":true,"name_follows":true,"rating":null},{"mark":"O","kind":"bot","name":null,"difficulty":null,"strategy":null,"session":null,"invite":null,"level":2,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null}]', '[]', 0, 0, NULL, NULL, NULL, NULL, 1, 1798898613120, 1798898613120, '{"counts":true,"given":0,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}', '[]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (15, 'Gmy84xJ46GbzhBXn8wg5NA', '01a2d6b6750df935f3247936732ae18f', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":7739764410901899,"think_ms":300,"allow_undo":true,"move_seconds":3600,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2d6b6750df935f3247936732ae18f","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2d6b6751bb7e23526c70c6e2af7f9","invite":"o8zuRc1a3QLql4FqHrCUiFPWfdtsxefA","level":null,"challenged":null,"has_own_name":true,"name_follows":false,"rating":null}]', '[[4,null]]', 1, 0, NULL, NULL, NULL, 32472144000000, 3, 1798898611822, 1798898611833, '{"counts":true,"given":0,"rating_gap":null,"board_version":3,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}', '[1798898611833]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (20, 'DnRAJ7wyh4vDMG_kmPqvMA', '01a2d6b6750df935f3247936732ae18f', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":6328218469921096,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":1,"allow_hints":true,"tag":"cup","is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2d6b6751bb7e23526c70c6e2af7f9","has_own_name":true,"name_follows":true,"rating":null},{"mark":"O","kind":"guest","name":null,"difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2d6b6751ee7dd16fefaa694057e13","has_own_name":false,"name_follows":false,"rating":null}]', '[]', 0, 0, '{"seat":0,"reason":"timeout","winner":null,"detail":"no_show","absent":[0,1]}', NULL, NULL, NULL, 3, 1798898613147, 1798898614373, '{"counts":false,"given":0,"rating_gap":null,"board_version":1,"clocks":null,"leavers":["01a2d6b6751ee7dd16fefaa694057e13"],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","timeout",null,[]]}', '[]', 'cup', NULL, NULL, NULL, 1798898614367, '[[null,null,null],[null,null,null]]', NULL);
INSERT INTO public.games VALUES (23, 'uqY4CAkbjYNkWKMv9kTBSw', '01a2d6b6750df935f3247936732ae18f', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":3079362975467301,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2d6b6750df935f3247936732ae18f","invite":null,"level":null,"challenged":null,"has_own_name":true,"name_follows":true,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2d6b6751bb7e23526c70c6e2af7f9","invite":"MjL1X8KMHwbvHFDue0JeWg_OsWFA2xBA","level":null,"challenged":null,"has_own_name":true,"name_follows":true,"rating":null}]', '[]', 0, 0, '{"seat":null,"reason":"void","winner":null,"detail":"aborted","absent":[]}', NULL, NULL, NULL, 3, 1798898614420, 1798898614429, '{"counts":false,"given":0,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","void",null,[]]}', '[]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (22, 'eZ7EtaB2fWWjGWa0OTGcBA', '01a2d6b6750df935f3247936732ae18f', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":1632912811675508,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2d6b6750df935f3247936732ae18f","invite":null,"level":null,"challenged":null,"has_own_name":true,"name_follows":true,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2d6b6751bb7e23526c70c6e2af7f9","invite":"e4I-MeSg_GDnXBNG5ey34TV0KAuPssQ6","level":null,"challenged":null,"has_own_name":true,"name_follows":true,"rating":null}]', '[]', 0, 0, NULL, NULL, NULL, NULL, 3, 1798898614404, 1798898614414, '{"counts":true,"given":0,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":[0,[0]],"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}', '[]', NULL, NULL, NULL, NULL, 1798898614409, NULL, NULL);
INSERT INTO public.games VALUES (21, 'Idti6a9OiwVZnppEyKT4Uw', '01a2d6b6750df935f3247936732ae18f', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":3586378607926116,"think_ms":300,"allow_undo":false,"move_seconds":null,"clock":[300,3],"join_seconds":null,"allow_hints":false,"tag":null,"is_match":true,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2d6b6750df935f3247936732ae18f","invite":null,"level":null,"challenged":null,"has_own_name":true,"name_follows":true,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2d6b6751bb7e23526c70c6e2af7f9","invite":null,"level":null,"challenged":null,"has_own_name":true,"name_follows":false,"rating":null}]', '[[4,null],[0,null]]', 2, 0, NULL, NULL, NULL, 32472144000000, 4, 1798898614383, 1798898614399, '{"counts":true,"given":0,"rating_gap":null,"board_version":4,"clocks":[[303000,303000],[0,1]],"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}', '[1798898614395,1798898614399]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (24, 'UKafjNMa2tghXSC5PCI8sA', '01a2d6b6750df935f3247936732ae18f', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":5353588806983509,"think_ms":300,"allow_undo":false,"move_seconds":600,"clock":null,"join_seconds":null,"allow_hints":false,"tag":null,"is_match":false,"rated":true,"pool":"kept","tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2d6b6750df935f3247936732ae18f","invite":null,"level":null,"challenged":null,"has_own_name":true,"name_follows":true,"rating":[1500,true,162]},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2d6b6751bb7e23526c70c6e2af7f9","invite":"dDrgIE0CGtwUD0_cVaIxLFYaefcnqq45","level":null,"challenged":null,"has_own_name":true,"name_follows":true,"rating":[1500,true,-162]}]', '[[4,null],[0,null]]', 2, 0, '{"seat":1,"reason":"resignation","winner":0,"detail":null,"absent":[]}', NULL, NULL, NULL, 5, 1798898614433, 1798898614455, '{"counts":false,"given":0,"rating_gap":null,"board_version":4,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","resignation",0,[]]}', '[1798898614445,1798898614449]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (25, '7NIlwMoRxxcIGfAKxWwWiQ', '01a2d6b6750df935f3247936732ae18f', '{"rows":15,"columns":15,"win_length":5,"variant":"freestyle","seed":5366571930185393,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":"swap2"}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2d6b6750df935f3247936732ae18f","invite":null,"level":null,"challenged":null,"has_own_name":true,"name_follows":true,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2d6b6751bb7e23526c70c6e2af7f9","invite":"OJHIbk42C1KpUQde4wpk6Kb3Rb7m8T29","level":null,"challenged":null,"has_own_name":true,"name_follows":true,"rating":null}]', '[[112,null],[113,null],[127,null]]', 3, 0, NULL, NULL, NULL, NULL, 5, 1798898614463, 1798898614481, '{"counts":true,"given":0,"rating_gap":null,"board_version":5,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}', '[1798898614473,1798898614477,1798898614481]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (26, 'TzPlrgvoG2PKvGAvKbMbEA', '01a2d6b6750df935f3247936732ae18f', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":4275488567548366,"think_ms":300,"allow_undo":false,"move_seconds":null,"clock":[300,3],"join_seconds":120,"allow_hints":false,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":"vgQwqobjDOnaOntHpUf1Pw","opening":null}', '[{"mark":"X","kind":"guest","name":"Ada","difficulty":null,"strategy":null,"session":"01a2d6b6750df935f3247936732ae18f","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":true,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2d6b6751bb7e23526c70c6e2af7f9","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":true,"rating":null}]', '[]', 0, 0, '{"seat":0,"reason":"resignation","winner":1,"detail":null,"absent":[]}', NULL, NULL, NULL, 5, 1798898614587, 1798898614609, '{"counts":false,"given":0,"rating_gap":null,"board_version":1,"clocks":[[300000,300000],[]],"leavers":["01a2d6b6750df935f3247936732ae18f"],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","resignation",1,[]]}', '[]', NULL, NULL, NULL, 'vgQwqobjDOnaOntHpUf1Pw', 1798898614602, '[["lost",null,null],["won",null,null]]', NULL);
INSERT INTO public.games VALUES (28, 'XNHRFpVX9rVfRMe58Q3beQ', '01a2d6b6750df935f3247936732ae18f', '{"rows":9,"columns":9,"win_length":3,"variant":"ultimate","seed":5917493522092527,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b6750df935f3247936732ae18f","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b6750df935f3247936732ae18f","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null}]', '[[40,null],[30,null],[10,null]]', 3, 0, NULL, NULL, NULL, NULL, 1, 1798898614646, 1798898614646, '{"counts":false,"given":3,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}', '[null,null,null]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (29, 'euhID0YuvYhGfF5SF3QSLw', '01a2d6b6750df935f3247936732ae18f', '{"rows":3,"columns":3,"win_length":3,"variant":"vanishing","seed":5183959537280496,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b6750df935f3247936732ae18f","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b6750df935f3247936732ae18f","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null}]', '[[0,null],[1,null],[2,null],[3,null],[5,null],[8,null],[7,null]]', 7, 0, NULL, NULL, NULL, NULL, 1, 1798898614650, 1798898614650, '{"counts":false,"given":7,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}', '[null,null,null,null,null,null,null]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (30, 'NUBHmU-gzaSGW-SXbi7pKA', '01a2d6b6750df935f3247936732ae18f', '{"rows":15,"columns":15,"win_length":5,"variant":"freestyle","seed":3969421049165134,"think_ms":300,"allow_undo":true,"move_seconds":null,"clock":null,"join_seconds":null,"allow_hints":true,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b6750df935f3247936732ae18f","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null},{"mark":"O","kind":"human","name":null,"difficulty":null,"strategy":null,"session":"01a2d6b6750df935f3247936732ae18f","invite":null,"level":null,"challenged":null,"has_own_name":false,"name_follows":false,"rating":null}]', '[[112,null],[128,null]]', 2, 0, NULL, NULL, NULL, NULL, 1, 1798898614658, 1798898614658, '{"counts":false,"given":2,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["playing",null,null,[]]}', '[null,null]', NULL, NULL, NULL, NULL, NULL, NULL, '["2019-05-04","City Open",0]');
INSERT INTO public.games VALUES (27, '3lrM2FYGue6j1v325re2hg', '01a2d6b6750df935f3247936732ae18f', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":7380459059873402,"think_ms":300,"allow_undo":false,"move_seconds":null,"clock":[300,3],"join_seconds":120,"allow_hints":false,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":"vgQwqobjDOnaOntHpUf1Pw","opening":null}', '[{"mark":"X","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2d6b6751bb7e23526c70c6e2af7f9","has_own_name":false,"name_follows":true,"rating":null},{"mark":"O","kind":"guest","name":"Ada","difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2d6b6750df935f3247936732ae18f","has_own_name":false,"name_follows":true,"rating":null}]', '[]', 0, 0, NULL, NULL, NULL, 32472144000000, 1, 1798898614616, 1798898614616, '{"counts":true,"given":0,"rating_gap":null,"board_version":1,"clocks":[[300000,300000],[]],"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["waiting",null,null,[]]}', '[]', NULL, NULL, NULL, 'vgQwqobjDOnaOntHpUf1Pw', NULL, NULL, NULL);
INSERT INTO public.games VALUES (31, 'soA2pASnMqdaPJJ6DLWf0g', '01a2d6b6750df935f3247936732ae18f', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":8172751342934239,"think_ms":300,"allow_undo":false,"move_seconds":600,"clock":null,"join_seconds":null,"allow_hints":false,"tag":null,"is_match":false,"rated":true,"pool":"club:bnZbFxmiCm9cclgmy2cv7w","tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2d6b6750df935f3247936732ae18f","invite":null,"level":null,"challenged":null,"has_own_name":true,"name_follows":true,"rating":[1500,true,162]},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":"01a2d6b6751bb7e23526c70c6e2af7f9","invite":"pWyiAAhvL82rdSvgIHipGF1h4fY9Bj5o","level":null,"challenged":null,"has_own_name":true,"name_follows":true,"rating":[1500,true,-162]}]', '[[4,null],[0,null]]', 2, 0, '{"seat":1,"reason":"resignation","winner":0,"detail":null,"absent":[]}', NULL, NULL, NULL, 5, 1798898614692, 1798898614710, '{"counts":false,"given":0,"rating_gap":null,"board_version":4,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["finished","resignation",0,[]]}', '[1798898614703,1798898614706]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (18, 'XStfKkoweORSS-CXWiUfAQ', '01a2d6b6750df935f3247936732ae18f', '{"rows":3,"columns":3,"win_length":3,"variant":"freestyle","seed":8360864090537955,"think_ms":300,"allow_undo":false,"move_seconds":null,"clock":null,"join_seconds":600,"allow_hints":false,"tag":null,"is_match":false,"rated":false,"pool":null,"tournament_id":null,"opening":null}', '[{"mark":"X","kind":"human","name":"Ada","difficulty":null,"strategy":null,"session":"01a2d6b6750df935f3247936732ae18f","invite":null,"level":null,"challenged":null,"has_own_name":true,"name_follows":true,"rating":null},{"mark":"O","kind":"guest","name":"Bo","difficulty":null,"strategy":null,"session":null,"invite":null,"level":null,"challenged":"01a2d6b6751bb7e23526c70c6e2af7f9","has_own_name":true,"name_follows":true,"rating":null}]', '[]', 0, 0, NULL, NULL, NULL, 32472144000000, 1, 1798898613130, 1798898613130, '{"counts":true,"given":0,"rating_gap":null,"board_version":1,"clocks":null,"leavers":[],"draw_offer":null,"offers_used":[],"choices":[],"undone":0,"standing":["waiting",null,null,[]]}', '[]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.heartbeat VALUES (1, 32472144000000);
INSERT INTO public.imports VALUES (30, '01a2d6b6750df935f3247936732ae18f', 'f1fac5b6fb5267abf4cde4c225b1075a', 'NUBHmU-gzaSGW-SXbi7pKA', NULL);
INSERT INTO public.memberships VALUES (1, '01a2d6b6750df935f3247936732ae18f', 'playing', NULL, 739983, 'freestyle', NULL);
INSERT INTO public.memberships VALUES (2, '01a2d6b6750df935f3247936732ae18f', 'finished', NULL, 739983, 'freestyle', NULL);
INSERT INTO public.memberships VALUES (3, '01a2d6b6750df935f3247936732ae18f', 'finished', NULL, 739983, 'freestyle', NULL);
INSERT INTO public.memberships VALUES (4, '01a2d6b6750df935f3247936732ae18f', 'playing', NULL, 739983, 'freestyle', NULL);
INSERT INTO public.memberships VALUES (5, '01a2d6b6750df935f3247936732ae18f', 'playing', NULL, 739983, 'freestyle', NULL);
INSERT INTO public.memberships VALUES (6, '01a2d6b6750df935f3247936732ae18f', 'playing', NULL, 739983, 'freestyle', 'o''neil "%s"');
INSERT INTO public.memberships VALUES (7, '01a2d6b6750df935f3247936732ae18f', 'playing', NULL, 739983, 'freestyle', NULL);
INSERT INTO public.memberships VALUES (8, '01a2d6b6750df935f3247936732ae18f', 'finished', NULL, 739983, 'freestyle', NULL);
INSERT INTO public.memberships VALUES (9, '01a2d6b6750df935f3247936732ae18f', 'playing', NULL, 739983, 'freestyle', NULL);
INSERT INTO public.memberships VALUES (10, '01a2d6b6751bb7e23526c70c6e2af7f9', 'waiting', 1, 739983, 'freestyle', NULL);
INSERT INTO public.memberships VALUES (10, '01a2d6b6750df935f3247936732ae18f', 'waiting', 1, 739983, 'freestyle', NULL);
INSERT INTO public.memberships VALUES (11, '01a2d6b6751ee7dd16fefaa694057e13', 'playing', 1, 739983, 'freestyle', NULL);
INSERT INTO public.memberships VALUES (11, '01a2d6b6751bb7e23526c70c6e2af7f9', 'playing', 2, 739983, 'freestyle', NULL);
INSERT INTO public.memberships VALUES (11, '01a2d6b6750df935f3247936732ae18f', 'playing', 1, 739983, 'freestyle', NULL);
INSERT INTO public.memberships VALUES (12, '01a2d6b6750df935f3247936732ae18f', 'playing', 2, 739983, 'freestyle', 'ada
bo');
INSERT INTO public.memberships VALUES (12, '01a2d6b6751bb7e23526c70c6e2af7f9', 'playing', 2, 739983, 'freestyle', 'ada
bo');
INSERT INTO public.memberships VALUES (13, '01a2d6b6750df935f3247936732ae18f', 'playing', 2, 739983, 'freestyle', 'ada
bo');
INSERT INTO public.memberships VALUES (13, '01a2d6b6751bb7e23526c70c6e2af7f9', 'playing', 2, 739983, 'freestyle', 'ada
bo');
INSERT INTO public.memberships VALUES (14, '01a2d6b6751bb7e23526c70c6e2af7f9', 'finished', NULL, 739983, 'freestyle', 'ada
bo');
INSERT INTO public.memberships VALUES (14, '01a2d6b6750df935f3247936732ae18f', 'finished', 2, 739983, 'freestyle', 'ada
bo');
INSERT INTO public.memberships VALUES (15, '01a2d6b6751bb7e23526c70c6e2af7f9', 'playing', 2, 739983, 'freestyle', 'ada
bo');
INSERT INTO public.memberships VALUES (15, '01a2d6b6750df935f3247936732ae18f', 'playing', 1, 739983, 'freestyle', 'ada
bo');
INSERT INTO public.memberships VALUES (16, '01a2d6b6751bb7e23526c70c6e2af7f9', 'finished', NULL, 739983, 'freestyle', 'ada
bo');
INSERT INTO public.memberships VALUES (16, '01a2d6b6750df935f3247936732ae18f', 'finished', NULL, 739983, 'freestyle', 'ada
bo');
INSERT INTO public.memberships VALUES (17, '01a2d6b6750df935f3247936732ae18f', 'playing', NULL, 739983, 'gravity', 'ada');
INSERT INTO public.memberships VALUES (18, '01a2d6b6751bb7e23526c70c6e2af7f9', 'waiting', 2, 739983, 'freestyle', 'ada
bo');
INSERT INTO public.memberships VALUES (18, '01a2d6b6750df935f3247936732ae18f', 'waiting', 1, 739983, 'freestyle', 'ada
bo');
INSERT INTO public.memberships VALUES (19, '01a2d6b6751bb7e23526c70c6e2af7f9', 'finished', NULL, 739983, 'freestyle', 'bo');
INSERT INTO public.memberships VALUES (19, '01a2d6b6751ee7dd16fefaa694057e13', 'finished', NULL, 739983, 'freestyle', 'bo');
INSERT INTO public.memberships VALUES (19, '01a2d6b6750df935f3247936732ae18f', 'finished', NULL, 739983, 'freestyle', 'bo');
INSERT INTO public.memberships VALUES (20, '01a2d6b6751bb7e23526c70c6e2af7f9', 'finished', NULL, 739983, 'freestyle', 'bo');
INSERT INTO public.memberships VALUES (20, '01a2d6b6750df935f3247936732ae18f', 'finished', NULL, 739983, 'freestyle', 'bo');
INSERT INTO public.memberships VALUES (20, '01a2d6b6751ee7dd16fefaa694057e13', 'left', NULL, 739983, 'freestyle', 'bo');
INSERT INTO public.memberships VALUES (21, '01a2d6b6751bb7e23526c70c6e2af7f9', 'playing', 1, 739983, 'freestyle', 'ada
bo');
INSERT INTO public.memberships VALUES (21, '01a2d6b6750df935f3247936732ae18f', 'playing', 2, 739983, 'freestyle', 'ada
bo');
INSERT INTO public.memberships VALUES (22, '01a2d6b6751bb7e23526c70c6e2af7f9', 'playing', 1, 739983, 'freestyle', 'ada
bo');
INSERT INTO public.memberships VALUES (22, '01a2d6b6750df935f3247936732ae18f', 'playing', 2, 739983, 'freestyle', 'ada
bo');
INSERT INTO public.memberships VALUES (23, '01a2d6b6751bb7e23526c70c6e2af7f9', 'finished', NULL, 739983, 'freestyle', 'ada
bo');
INSERT INTO public.memberships VALUES (23, '01a2d6b6750df935f3247936732ae18f', 'finished', NULL, 739983, 'freestyle', 'ada
bo');
INSERT INTO public.memberships VALUES (24, '01a2d6b6751bb7e23526c70c6e2af7f9', 'finished', NULL, 739983, 'freestyle', 'ada
bo');
INSERT INTO public.memberships VALUES (24, '01a2d6b6750df935f3247936732ae18f', 'finished', NULL, 739983, 'freestyle', 'ada
bo');
INSERT INTO public.memberships VALUES (25, '01a2d6b6751bb7e23526c70c6e2af7f9', 'playing', 2, 739983, 'freestyle', 'ada
bo');
INSERT INTO public.memberships VALUES (25, '01a2d6b6750df935f3247936732ae18f', 'playing', 1, 739983, 'freestyle', 'ada
bo');
INSERT INTO public.memberships VALUES (26, '01a2d6b6751bb7e23526c70c6e2af7f9', 'finished', NULL, 739983, 'freestyle', 'ada
bo');
INSERT INTO public.memberships VALUES (26, '01a2d6b6750df935f3247936732ae18f', 'left', NULL, 739983, 'freestyle', 'ada
bo');
INSERT INTO public.memberships VALUES (27, '01a2d6b6751bb7e23526c70c6e2af7f9', 'waiting', 2, 739983, 'freestyle', 'bo
ada');
INSERT INTO public.memberships VALUES (27, '01a2d6b6750df935f3247936732ae18f', 'waiting', 2, 739983, 'freestyle', 'bo
ada');
INSERT INTO public.memberships VALUES (28, '01a2d6b6750df935f3247936732ae18f', 'playing', NULL, 739983, 'ultimate', NULL);
INSERT INTO public.memberships VALUES (29, '01a2d6b6750df935f3247936732ae18f', 'playing', NULL, 739983, 'vanishing', NULL);
INSERT INTO public.memberships VALUES (30, '01a2d6b6750df935f3247936732ae18f', 'playing', NULL, 737183, 'freestyle', NULL);
INSERT INTO public.memberships VALUES (31, '01a2d6b6751bb7e23526c70c6e2af7f9', 'finished', NULL, 739983, 'freestyle', 'ada
bo');
INSERT INTO public.memberships VALUES (31, '01a2d6b6750df935f3247936732ae18f', 'finished', NULL, 739983, 'freestyle', 'ada
bo');
INSERT INTO public.notes VALUES (30, '01a2d6b6750df935f3247936732ae18f', 1, 1798898614658, '[{"moves":[112],"comment":"Usual"},{"moves":[112,127],"comment":"Closer"}]');
INSERT INTO public.participations VALUES (1, '01a2d6b6750df935f3247936732ae18f');
INSERT INTO public.participations VALUES (1, '01a2d6b6751bb7e23526c70c6e2af7f9');
INSERT INTO public.participations VALUES (1, '01a2d6b6751ee7dd16fefaa694057e13');
INSERT INTO public.ratings VALUES ('01a2d6b6750df935f3247936732ae18f', 'freestyle 3 3 3 kept', 1662.310893906298, 290.31896371798047, 0.05999967537233814, 1081.672966470337, 1, 32472144000000, 0, 1);
INSERT INTO public.ratings VALUES ('01a2d6b6751bb7e23526c70c6e2af7f9', 'freestyle 3 3 3 kept', 1337.689106093702, 290.31896371798047, 0.05999967537233814, 757.0511786577412, 1, 32472144000000, 0, 1);
INSERT INTO public.ratings VALUES ('01a2d6b6750df935f3247936732ae18f', 'freestyle 3 3 3 club:bnZbFxmiCm9cclgmy2cv7w', 1662.310893906298, 290.31896371798047, 0.05999967537233814, 1081.672966470337, 1, 32472144000000, 0, 1);
INSERT INTO public.ratings VALUES ('01a2d6b6751bb7e23526c70c6e2af7f9', 'freestyle 3 3 3 club:bnZbFxmiCm9cclgmy2cv7w', 1337.689106093702, 290.31896371798047, 0.05999967537233814, 757.0511786577412, 1, 32472144000000, 0, 1);
INSERT INTO public.recovery_codes VALUES ('01a2d6b6750df935f3247936732ae18f', 'da828491c6cec4234d6c7a1951068dd1', '9723b4ea2947bf31a1497a486167cb0e');
INSERT INTO public.request_keys VALUES ('01a2d6b6750df935f3247936732ae18f', '79f076abdd19a752db7267bfff2f9022', '83f62f0be632c038754957da8c187a7c', 'FNOT7ayD--e_Xg3ElToCdg', 'created', 32472144000000);
INSERT INTO public.results VALUES (1, 'TzPlrgvoG2PKvGAvKbMbEA', '01a2d6b6750df935f3247936732ae18f', 'lost', 6, 'played');
INSERT INTO public.results VALUES (1, 'TzPlrgvoG2PKvGAvKbMbEA', '01a2d6b6751bb7e23526c70c6e2af7f9', 'won', 6, 'played');
INSERT INTO public.rounds VALUES (1, 1, 6, '[["01a2d6b6750df935f3247936732ae18f","01a2d6b6751bb7e23526c70c6e2af7f9",["TzPlrgvoG2PKvGAvKbMbEA","3lrM2FYGue6j1v325re2hg"]],["01a2d6b6751ee7dd16fefaa694057e13",null,[]]]');
INSERT INTO public.sessions VALUES ('01a2d6b6751ee7dd16fefaa694057e13', 1798898611486, NULL, 0, 0, 0, 0, 0, 0, NULL, 3, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.sessions VALUES ('01a2d6b6751bb7e23526c70c6e2af7f9', 1798898611483, 'Bo', 2, 0, 3, 0, 0, 0, 'nobody', 3, NULL, NULL, NULL, NULL, 1798898643107);
INSERT INTO public.sessions VALUES ('01a2d6b6750df935f3247936732ae18f', 1798898611469, 'Ada', 3, 0, 2, 0, 0, 2, NULL, 0, NULL, NULL, NULL, NULL, 1798898643086);
INSERT INTO public.tokens VALUES ('473d597ec868b774b2f44d5500c082b3', '01a2d6b6751bb7e23526c70c6e2af7f9', 1798898611483, NULL);
INSERT INTO public.tokens VALUES ('e3dc5252e9658a6a7a59b1fcd9dc455a', '01a2d6b6751ee7dd16fefaa694057e13', 1798898611487, NULL);
INSERT INTO public.tokens VALUES ('1c61b95abec1812de78a5e1dcdd0d3e8', '01a2d6b6751bb7e23526c70c6e2af7f9', 1798898613099, NULL);
INSERT INTO public.tokens VALUES ('9723b4ea2947bf31a1497a486167cb0e', '01a2d6b6750df935f3247936732ae18f', 1798898611469, NULL);
INSERT INTO public.tournaments VALUES (1, 'vgQwqobjDOnaOntHpUf1Pw', 7, NULL, 1798898614616, 'running', '{"name":"Kept","system":"swiss","swiss_rounds":3,"games_per_pairing":2,"game":"{\"rows\":3,\"columns\":3,\"win_length\":3,\"variant\":\"freestyle\",\"seed\":1239768546506054,\"think_ms\":300,\"allow_undo\":false,\"move_seconds\":null,\"clock\":[300,3],\"join_seconds\":120,\"allow_hints\":false,\"tag\":null,\"is_match\":false,\"rated\":false,\"pool\":null,\"tournament_id\":null,\"opening\":null}","plain_tie_breaks":false,"organiser":"01a2d6b6750df935f3247936732ae18f","invite":"UIiJ3F3GcKzGLfck76TpovTLiojM__az","auto_advance":true,"starts_at":null,"stage":"running","round":1,"rounds":3,"entrant_count":3,"created_at":1798898614514}', '[["01a2d6b6750df935f3247936732ae18f","Ada",false,false,0,null,true],["01a2d6b6751bb7e23526c70c6e2af7f9","Bo",false,false,0,null,true],["01a2d6b6751ee7dd16fefaa694057e13",null,false,false,0,null,true]]', '[]', 6);
SELECT pg_catalog.setval('public.games_number_seq', 31, true);
SELECT pg_catalog.setval('public.notices_number_seq', 1, false);
SELECT pg_catalog.setval('public.tournaments_number_seq', 1, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (session_id, blocked_id);
ALTER TABLE ONLY public.club_members
    ADD CONSTRAINT club_members_pkey PRIMARY KEY (club_id, session_id);
ALTER TABLE ONLY public.club_tournaments
    ADD CONSTRAINT club_tournaments_pkey PRIMARY KEY (tournament_number);
ALTER TABLE ONLY public.clubs
    ADD CONSTRAINT clubs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT heartbeat_pkey PRIMARY KEY (single);
ALTER TABLE ONLY public.imports
    ADD CONSTRAINT imports_pkey PRIMARY KEY (game_number);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_pkey PRIMARY KEY (game_number, session_id);
ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_pkey PRIMARY KEY (game_number, session_id);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.participations
    ADD CONSTRAINT participations_pkey PRIMARY KEY (tournament_number, session_id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (session_id, category);
ALTER TABLE ONLY public.recovery_codes
    ADD CONSTRAINT recovery_codes_pkey PRIMARY KEY (session_id);
ALTER TABLE ONLY public.request_keys
    ADD CONSTRAINT request_keys_pkey PRIMARY KEY (session_id, hash);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (tournament_number, game_id, session_id);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (tournament_number, round);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT sign_ins_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.webhook_events
    ADD CONSTRAINT webhook_events_pkey PRIMARY KEY (id);
CREATE INDEX blocks_by_blocked ON public.blocks USING btree (blocked_id);
CREATE INDEX club_members_by_session ON public.club_members USING btree (session_id);
CREATE INDEX club_tournaments_by_club ON public.club_tournaments USING btree (club_id, tournament_number);
CREATE INDEX clubs_by_owner ON public.clubs USING btree (owner);
CREATE INDEX games_by_deadline ON public.games USING btree (deadline) WHERE (deadline IS NOT NULL);
CREATE UNIQUE INDEX games_by_id ON public.games USING btree (id);
CREATE UNIQUE INDEX games_by_seek ON public.games USING btree (seek) WHERE (seek IS NOT NULL);
CREATE INDEX games_by_tag ON public.games USING btree (creator, tag, number) WHERE (tag IS NOT NULL);
CREATE UNIQUE INDEX imports_by_fingerprint ON public.imports USING btree (session_id, fingerprint, copy);
CREATE INDEX links_by_expiry ON public.links USING btree (expires_at);
CREATE INDEX links_by_session ON public.links USING btree (session_id);
CREATE INDEX links_by_token ON public.links USING btree (token);
CREATE INDEX memberships_by_attention ON public.memberships USING btree (session_id, attention, game_number) WHERE (attention IS NOT NULL);
CREATE INDEX memberships_by_session ON public.memberships USING btree (session_id, status, game_number, day, variant, names);
CREATE INDEX notes_by_session ON public.notes USING btree (session_id, game_number);
CREATE INDEX participations_by_session ON public.participations USING btree (session_id, tournament_number);
CREATE INDEX ratings_by_idleness ON public.ratings USING btree (idle_at) WHERE (idle_at IS NOT NULL);
CREATE INDEX ratings_by_rank ON public.ratings USING btree (category, established, low_estimate, session_id);
CREATE UNIQUE INDEX recovery_codes_by_hash ON public.recovery_codes USING btree (hash);
CREATE INDEX request_keys_by_expiry ON public.request_keys USING btree (expires_at);
CREATE INDEX results_by_version ON public.results USING btree (tournament_number, version);
CREATE INDEX sessions_by_alias ON public.sessions USING btree (alias) WHERE (alias IS NOT NULL);
CREATE INDEX sessions_by_seats_due ON public.sessions USING btree (seats_due_at) WHERE (seats_due_at IS NOT NULL);
CREATE UNIQUE INDEX sessions_by_user ON public.sessions USING btree ("user", issuer) WHERE ("user" IS NOT NULL);
CREATE INDEX sign_ins_by_expiry ON public.sign_ins USING btree (expires_at);
CREATE INDEX tokens_by_session ON public.tokens USING btree (session_id);
CREATE UNIQUE INDEX tournaments_by_id ON public.tournaments USING btree (id);
CREATE INDEX tournaments_due ON public.tournaments USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX webhook_events_by_due ON public.webhook_events USING btree (due_at);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_blocked_id_fkey FOREIGN KEY (blocked_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.club_members
    ADD CONSTRAINT club_members_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id);
ALTER TABLE ONLY public.club_members
    ADD CONSTRAINT club_members_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id);
ALTER TABLE ONLY public.club_tournaments
    ADD CONSTRAINT club_tournaments_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id);
ALTER TABLE ONLY public.club_tournaments
    ADD CONSTRAINT club_tournaments_tournament_number_fkey FOREIGN KEY (tournament_number) REFERENCES public.tournaments(number) ON DELETE CASCADE;
ALTER TABLE ONLY public.clubs
    ADD CONSTRAINT clubs_owner_fkey FOREIGN KEY (owner) REFERENCES public.sessions(id);
ALTER TABLE ONLY public.imports
    ADD CONSTRAINT imports_game_number_fkey FOREIGN KEY (game_number) REFERENCES public.games(number) ON DELETE CASCADE;
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_token_fkey FOREIGN KEY (token) REFERENCES public.tokens(token_hash) ON DELETE CASCADE;
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_game_number_fkey FOREIGN KEY (game_number) REFERENCES public.games(number) ON DELETE CASCADE;
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id);
ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_game_number_fkey FOREIGN KEY (game_number) REFERENCES public.games(number) ON DELETE CASCADE;
ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.participations
    ADD CONSTRAINT participations_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id);
ALTER TABLE ONLY public.participations
    ADD CONSTRAINT participations_tournament_number_fkey FOREIGN KEY (tournament_number) REFERENCES public.tournaments(number) ON DELETE CASCADE;
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.recovery_codes
    ADD CONSTRAINT recovery_codes_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.request_keys
    ADD CONSTRAINT request_keys_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_tournament_number_fkey FOREIGN KEY (tournament_number) REFERENCES public.tournaments(number) ON DELETE CASCADE;
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_tournament_number_fkey FOREIGN KEY (tournament_number) REFERENCES public.tournaments(number) ON DELETE CASCADE;
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
