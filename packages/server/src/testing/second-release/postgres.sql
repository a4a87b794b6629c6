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
CREATE TABLE public.kostky_bests (
    player text NOT NULL,
    ranking text NOT NULL,
    cost bigint NOT NULL,
    seq bigint NOT NULL
);
CREATE TABLE public.kostky_entries (
    seq bigint NOT NULL,
    id text NOT NULL,
    board text NOT NULL,
    player text NOT NULL,
    name text NOT NULL,
    score bigint NOT NULL,
    lines bigint NOT NULL,
    elapsed_ms bigint NOT NULL,
    cost bigint NOT NULL,
    received_at bigint NOT NULL,
    day text,
    hidden integer DEFAULT 0 NOT NULL,
    replay text NOT NULL
);
CREATE SEQUENCE public.kostky_entries_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.kostky_entries_seq_seq OWNED BY public.kostky_entries.seq;
CREATE TABLE public.kostky_migration_lock (
    id character varying(255) NOT NULL,
    is_locked integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.kostky_migrations (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);
CREATE TABLE public.kostky_settings (
    name text NOT NULL,
    value text NOT NULL
);
ALTER TABLE ONLY public.kostky_entries ALTER COLUMN seq SET DEFAULT nextval('public.kostky_entries_seq_seq'::regclass);
INSERT INTO public.kostky_bests VALUES ('59d1a51d8ecdda2b946c8472961055a2', 'classic/2026-12-31', -1063, 2);
INSERT INTO public.kostky_bests VALUES ('59d1a51d8ecdda2b946c8472961055a2', 'classic/w2026-12-28', -1063, 2);
INSERT INTO public.kostky_bests VALUES ('59d1a51d8ecdda2b946c8472961055a2', 'classic', -1063, 2);
INSERT INTO public.kostky_bests VALUES ('59d1a51d8ecdda2b946c8472961055a2', 'daily/2026-12-31', -920, 3);
INSERT INTO public.kostky_bests VALUES ('59d1a51d8ecdda2b946c8472961055a2', 'coffee/2026-12-31', 1080, 4);
INSERT INTO public.kostky_bests VALUES ('59d1a51d8ecdda2b946c8472961055a2', 'coffee/w2026-12-28', 1080, 4);
INSERT INTO public.kostky_bests VALUES ('59d1a51d8ecdda2b946c8472961055a2', 'coffee', 1080, 4);
INSERT INTO public.kostky_bests VALUES ('bf7f444cfebbedb060feef6c7c386be0', 'classic/2026-12-31', -1378, 8);
INSERT INTO public.kostky_bests VALUES ('bf7f444cfebbedb060feef6c7c386be0', 'classic/w2026-12-28', -1378, 8);
INSERT INTO public.kostky_bests VALUES ('bf7f444cfebbedb060feef6c7c386be0', 'classic', -1378, 8);
INSERT INTO public.kostky_bests VALUES ('bf7f444cfebbedb060feef6c7c386be0', 'daily/2026-12-31', -1448, 9);
INSERT INTO public.kostky_bests VALUES ('user:7', 'classic/2026-12-31', -933, 12);
INSERT INTO public.kostky_bests VALUES ('user:7', 'classic/w2026-12-28', -933, 12);
INSERT INTO public.kostky_bests VALUES ('user:7', 'classic', -933, 12);
INSERT INTO public.kostky_bests VALUES ('d932a0d1a381075f95c2a5be8a4af836', 'classic/2026-12-31', -415, 5);
INSERT INTO public.kostky_bests VALUES ('d932a0d1a381075f95c2a5be8a4af836', 'classic/w2026-12-28', -415, 5);
INSERT INTO public.kostky_bests VALUES ('d932a0d1a381075f95c2a5be8a4af836', 'classic', -415, 5);
INSERT INTO public.kostky_bests VALUES ('d932a0d1a381075f95c2a5be8a4af836', 'coffee/2026-12-31', 1350, 7);
INSERT INTO public.kostky_bests VALUES ('d932a0d1a381075f95c2a5be8a4af836', 'coffee/w2026-12-28', 1350, 7);
INSERT INTO public.kostky_bests VALUES ('d932a0d1a381075f95c2a5be8a4af836', 'coffee', 1350, 7);
INSERT INTO public.kostky_entries VALUES (1, '354266f13339c910661c', 'classic', '59d1a51d8ecdda2b946c8472961055a2', 'Žofie 🧱', 708, 2, 2400, -708, 1798740561296, NULL, 0, 'K1.BABB._iBmybvorri-c095b695-04cc6ca129d0890d4d6e8978_iB...heBBBDgeAAADkeBBBBDgeDkeAAAAADheBDjegeAADjejejejejejejejejejejejeA.01oj1h3');
INSERT INTO public.kostky_entries VALUES (2, '72eea9726df882efb606', 'classic', '59d1a51d8ecdda2b946c8472961055a2', 'Žofie 🧱', 1063, 4, 2880, -1063, 1798740561310, NULL, 0, 'K1.BABB._iBmybvorrw-09399a66-468953059d5d7bcc9e90cbe9_iB...heBBBDheCCCCCCCCCCCCCCCCCCCBDkeEEBBBBBDgeADjejekeEAAADkeEEADkeBBDheBBBDgeAAADheBDkeAAAAADkeAAADjejejejejejejejejejeA.1l1r09d');
INSERT INTO public.kostky_entries VALUES (3, '6e58656421aec583a2fa', 'daily', '59d1a51d8ecdda2b946c8472961055a2', 'Žofie 🧱', 920, 3, 2520, -920, 1798740561338, '2026-12-31', 0, 'K1.DDBB._iB2026-12-31-bad0a874113c0ad3e2c59d25_iB...geAADheBBBDheBDjemeBBDneAAADmeADleBBBBBDneBBDkeAAAADjejejejejejejejejejejeA.1nzjlrp');
INSERT INTO public.kostky_entries VALUES (4, 'aa952ec844a760ec442d', 'coffee', '59d1a51d8ecdda2b946c8472961055a2', 'Žofie 🧱', 684, 3, 1080, 1080, 1798740561385, NULL, 0, 'K2.DABB._iBmybvortt-83ce7319-6deb07c6fc4ac56305d36f7a_iB._7D_iBgoal_iB_6B_7D_iBscore_iB_6B500_9D_9D..h8BBBBDg8BAADh8BBBBDn8BDn8BBDg8BAADn8BBBDg8BDn8BGDA.110g1ds');
INSERT INTO public.kostky_entries VALUES (5, '7bf509bf064173b7296b', 'classic', 'd932a0d1a381075f95c2a5be8a4af836', '=Jan; O''Neil', 415, 1, 1680, -415, 1798740561424, NULL, 0, 'K1.BABB._iBmybvorus-33015a33-6b17b4516faae72bd7902ea0_iB...heBBBDieCCCCCCCCCCCCCCCCCCBDgeDgeAAADjejejejejejejejejejeA.1t92hc5');
INSERT INTO public.kostky_entries VALUES (7, 'b42c8bf56a34670d29cb', 'coffee', 'd932a0d1a381075f95c2a5be8a4af836', '=Jan; O''Neil', 530, 2, 1350, 1350, 1798740561516, NULL, 0, 'K2.DABB._iBmybvorxm-caf970b5-0b806548be6141c9be899c7b_iB._7D_iBgoal_iB_6B_7D_iBscore_iB_6B500_9D_9D..nrCAAADnrCBBBBDhrCBDnrCGADhrCBDnrCBBBBDmrCBBBBDkrCAAAADgrCAADA.1ko7jj3');
INSERT INTO public.kostky_entries VALUES (8, 'ef6671d905adfececd9e', 'classic', 'bf7f444cfebbedb060feef6c7c386be0', 'Evička', 1378, 5, 3360, -1378, 1798740561644, NULL, 0, 'K1.BABB._iBmybvos15-adbff13f-3d6f276da6e8d0ed4dffee77_iB...geAADgeAADjeheBBBDkeBBBBDkeAADkeAAAADkeDkeBBBDkeBBDkeEADkeAAADgeAAADkeEBBDgeDkeBBDkeBDkeEEBBBBBDjejejejejejejejejejeA.1uwz7t6');
INSERT INTO public.kostky_entries VALUES (9, 'a75e3b43b95fe741c512', 'daily', 'bf7f444cfebbedb060feef6c7c386be0', 'Eva', 1448, 5, 3240, -1448, 1798740561737, '2026-12-31', 0, 'K1.DDBB._iB2026-12-31-bad0a874113c0ad3e2c59d25_iB...geAADheBBBDheBDjemeBBDneAAADmeADleBBBBBDneBBDkeAAAADneAADheBDleDneBBBBDgeAADheBDjejejejejejejejejejejeA.0ptrli8');
INSERT INTO public.kostky_entries VALUES (12, '4ce3377db5517adfb242', 'classic', 'user:7', 'Signed in', 933, 3, 2520, -933, 1798740562174, NULL, 0, 'K1.BABB._iBmybvosfw-d1496ac7-76a658398def4e0734075b35_iB...geAADkeADkeBDheBBBCCCCCCCCCCCCCCCCCCCADgeAADkeDheDkeBBBBDgeAADkeEAADkeBBBDjejejejejejejejejejeA.0z0svxg');
INSERT INTO public.kostky_entries VALUES (6, 'a5dbd4737246a442b8d1', 'classic', 'd932a0d1a381075f95c2a5be8a4af836', '=Jan; O''Neil', 1353, 5, 3480, -1353, 1798740561485, NULL, 1, 'K1.BABB._iBmybvorwh-36acaa40-02d24bd6f0c7734ae7a90eb3_iB...heBBBDieCCCCCCCCCCCCCCCCCCBDgeDkeAAAADkeEBBBBDheBBBDheDgeADgeAADheBDkeEEBBBBBDgeAAADgeDkeEEADkeAAADkeEEAAADheBDkeDkeBBBBDkeADheBBDkeADjejejejejejejeA.08ccnes');
INSERT INTO public.kostky_entries VALUES (10, '6b82a874109408238293', 'classic', '4ca3425f9efc04ce90100aaeaa14a0a9', 'Rude', 1562, 6, 3480, -1562, 1798740561836, NULL, 1, 'K1.BABB._iBmybvos5m-1659d270-48c3181b84e54ce300ccdc5d_iB...geAAADheBBBDgeDheBBBDheDkeAAAAADkeEBBDkeEADkeEEBBBBBDheBBDjekeEAADkeBBBBDkeAAAAADkeEBBDgeADgeAADkeEAADheBBDkeADjejejejejejejejejeA.1w7i5qe');
INSERT INTO public.kostky_entries VALUES (11, '6301969aecf35c7aa35a', 'daily', '4ca3425f9efc04ce90100aaeaa14a0a9', 'Rude', 1820, 7, 3720, -1820, 1798740561902, '2026-12-31', 1, 'K1.DDBB._iB2026-12-31-bad0a874113c0ad3e2c59d25_iB...geAADheBBBDheBDjemeBBDneAAADmeADleBBBBBDneBBDkeAAAADneAADheBDleDneBBBBDgeAADheBDleBDneADheBBDmeBDjejejejejejejejejejejeA.0bm7636');
INSERT INTO public.kostky_migration_lock VALUES ('migration_lock', 0);
INSERT INTO public.kostky_migrations VALUES ('001-leaderboard', '2026-12-31T18:09:21.239Z');
INSERT INTO public.kostky_settings VALUES ('board:classic', '{"options":{},"daily":false}');
INSERT INTO public.kostky_settings VALUES ('board:daily', '{"options":{"rules":"modern","mode":"ultra"},"daily":true}');
INSERT INTO public.kostky_settings VALUES ('board:coffee', '{"options":{"rules":"modern","goal":{"score":500}},"daily":false}');
INSERT INTO public.kostky_settings VALUES ('key', '799082e5e344eeee13c0b826bde805a0445a9ee756c62809f31342022b8bfe2c');
SELECT pg_catalog.setval('public.kostky_entries_seq_seq', 13, true);
ALTER TABLE ONLY public.kostky_bests
    ADD CONSTRAINT kostky_bests_pkey PRIMARY KEY (player, ranking);
ALTER TABLE ONLY public.kostky_entries
    ADD CONSTRAINT kostky_entries_id_key UNIQUE (id);
ALTER TABLE ONLY public.kostky_entries
    ADD CONSTRAINT kostky_entries_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY public.kostky_migration_lock
    ADD CONSTRAINT kostky_migration_lock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kostky_migrations
    ADD CONSTRAINT kostky_migrations_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.kostky_settings
    ADD CONSTRAINT kostky_settings_pkey PRIMARY KEY (name);
CREATE INDEX kostky_bests_in_order ON public.kostky_bests USING btree (ranking, cost, seq);
CREATE INDEX kostky_bests_sample ON public.kostky_bests USING btree (ranking, cost, seq) WHERE ((seq % (128)::bigint) = 0);
CREATE INDEX kostky_entries_by_player ON public.kostky_entries USING btree (player);
