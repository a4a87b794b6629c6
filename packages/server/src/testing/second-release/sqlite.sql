BEGIN TRANSACTION;
CREATE TABLE kostky_bests (
        player text not null,
        ranking text not null,
        cost bigint not null,
        seq bigint not null,
        primary key (player, ranking)
      );
INSERT INTO "kostky_bests" VALUES('836d979112ae9f5ec27ebaaa36623173','classic/2026-12-31',-1170,2);
INSERT INTO "kostky_bests" VALUES('836d979112ae9f5ec27ebaaa36623173','classic/w2026-12-28',-1170,2);
INSERT INTO "kostky_bests" VALUES('836d979112ae9f5ec27ebaaa36623173','classic',-1170,2);
INSERT INTO "kostky_bests" VALUES('836d979112ae9f5ec27ebaaa36623173','daily/2026-12-31',-876,3);
INSERT INTO "kostky_bests" VALUES('836d979112ae9f5ec27ebaaa36623173','coffee/2026-12-31',1080,4);
INSERT INTO "kostky_bests" VALUES('836d979112ae9f5ec27ebaaa36623173','coffee/w2026-12-28',1080,4);
INSERT INTO "kostky_bests" VALUES('836d979112ae9f5ec27ebaaa36623173','coffee',1080,4);
INSERT INTO "kostky_bests" VALUES('1ba2eadbd75a331f2ad1def1e73b8489','classic/2026-12-31',-1417,8);
INSERT INTO "kostky_bests" VALUES('1ba2eadbd75a331f2ad1def1e73b8489','classic/w2026-12-28',-1417,8);
INSERT INTO "kostky_bests" VALUES('1ba2eadbd75a331f2ad1def1e73b8489','classic',-1417,8);
INSERT INTO "kostky_bests" VALUES('1ba2eadbd75a331f2ad1def1e73b8489','daily/2026-12-31',-1298,9);
INSERT INTO "kostky_bests" VALUES('user:7','classic/2026-12-31',-973,12);
INSERT INTO "kostky_bests" VALUES('user:7','classic/w2026-12-28',-973,12);
INSERT INTO "kostky_bests" VALUES('user:7','classic',-973,12);
INSERT INTO "kostky_bests" VALUES('6eb2537f8cdea68e8b425ae8ed826ac9','classic/2026-12-31',-327,5);
INSERT INTO "kostky_bests" VALUES('6eb2537f8cdea68e8b425ae8ed826ac9','classic/w2026-12-28',-327,5);
INSERT INTO "kostky_bests" VALUES('6eb2537f8cdea68e8b425ae8ed826ac9','classic',-327,5);
INSERT INTO "kostky_bests" VALUES('6eb2537f8cdea68e8b425ae8ed826ac9','coffee/2026-12-31',1050,7);
INSERT INTO "kostky_bests" VALUES('6eb2537f8cdea68e8b425ae8ed826ac9','coffee/w2026-12-28',1050,7);
INSERT INTO "kostky_bests" VALUES('6eb2537f8cdea68e8b425ae8ed826ac9','coffee',1050,7);
CREATE TABLE kostky_entries (
        seq integer primary key,
        id text not null unique,
        board text not null,
        player text not null,
        name text not null,
        score bigint not null,
        lines bigint not null,
        elapsed_ms bigint not null,
        cost bigint not null,
        received_at bigint not null,
        day text,
        hidden integer not null default 0,
        replay text not null
      );
INSERT INTO "kostky_entries" VALUES(1,'641986009849ecdee1fd','classic','836d979112ae9f5ec27ebaaa36623173','Žofie 🧱',684,2,2280,-684,1798740551837,NULL,0,'K1.BABB._iBmybvokfv-3db63a9d-4cad5cce30cc45908d0a6ee7_iB...geAAADgeDkeCCCCCCCCCCCCCCCCCECADheBBBDkeEADkeEBBBBDheBBBDkeEEBBDjejejejejejejejejejejeA.08pbhkl');
INSERT INTO "kostky_entries" VALUES(2,'bbd91d0ff2b849261ce5','classic','836d979112ae9f5ec27ebaaa36623173','Žofie 🧱',1170,4,2880,-1170,1798740551907,NULL,0,'K1.BABB._iBmybvokhu-fdb16e66-062ddd28ecd16698faa27b29_iB...heBBBDkeBCCCCCCCCCCCCCCCCCCBDjegeAADkeBBBBDkeEEBBBBBDgeAADkeEDgeAADgeDgeAADgeDkeBBDkeEBBBDjejejejejejejejejejeA.1yvzca8');
INSERT INTO "kostky_entries" VALUES(3,'c8e812425071b0456d61','daily','836d979112ae9f5ec27ebaaa36623173','Žofie 🧱',876,3,2640,-876,1798740551957,'2026-12-31',0,'K1.DDBB._iB2026-12-31-1ef02ac62189cdf327c9d9b7_iB...geAAADgeDheBDheBBBDjeneEBBBBDheBBDgeAADjeneBBBDjejejejejejejejejejejejeA.1natxd0');
INSERT INTO "kostky_entries" VALUES(4,'b81e105650bf6ab9e79f','coffee','836d979112ae9f5ec27ebaaa36623173','Žofie 🧱',628,3,1080,1080,1798740552045,NULL,0,'K2.DABB._iBmybvokl5-3a25b50f-fc65a347e2f8b47d41952739_iB._7D_iBgoal_iB_6B_7D_iBscore_iB_6B500_9D_9D..n8BAAADl8BBBBBBDn8BBBBDm8BBBBDn8BDn8BAADn8BFAAADn8BFAAAADn8BDA.1knbpl1');
INSERT INTO "kostky_entries" VALUES(5,'bd28d52f0459c8d90e03','classic','6eb2537f8cdea68e8b425ae8ed826ac9','=Jan; O''Neil',327,0,1800,-327,1798740552089,NULL,0,'K1.BABB._iBmybvokn2-0aa3b096-c862067b453e3e48dbaa75e0_iB...geAADieCCCCCCCCCCCCCCCCCCADkeAAAAADheBBBDjejejejejejejejejejejeA.0qcu0dz');
INSERT INTO "kostky_entries" VALUES(6,'68965806479be23761c6','classic','6eb2537f8cdea68e8b425ae8ed826ac9','=Jan; O''Neil',1890,7,3960,-1890,1798740552149,NULL,1,'K1.BABB._iBmybvokov-6abee0dc-a119bce8792113ebc23e9840_iB...geAADgeAADjeheBBBDkeBBBBDkeAADkeAAAADkeEBBDkeBBBDkeADkeBBDkeBDkeAAADheBDkeEADkeAAAADgeADheBBDkeDgeAADheBBBDheBBBDjejejejejejejejejejejeA.16oyhgt');
INSERT INTO "kostky_entries" VALUES(7,'63d27582592b1558c02b','coffee','6eb2537f8cdea68e8b425ae8ed826ac9','=Jan; O''Neil',512,2,1050,1050,1798740552184,NULL,0,'K2.DABB._iBmybvokq2-b6f5dd4d-4e7c69b0c80b0eb9a0082a59_iB._7D_iBgoal_iB_6B_7D_iBscore_iB_6B500_9D_9D..grCAADhrCBBBDhrCBDgrCAADjrCjrCnrCADA.19swbvj');
INSERT INTO "kostky_entries" VALUES(8,'a396ba497959ec408107','classic','1ba2eadbd75a331f2ad1def1e73b8489','Evička',1417,6,3360,-1417,1798740552206,NULL,0,'K1.BABB._iBmybvokqu-b1669578-86442bc4a526cffb760c2fdf_iB...geAADieCCCCCCCCCCCCCCCCCCADkeEEBBBBBDkeBBBDkeEAAADkeBBBBDheDkeEBDkeBBBDkeAAAAADkeEAADgeAADheDheBBDkeADjekeBDkeEEAADjejejejejejejejejejeA.1ff5r1w');
INSERT INTO "kostky_entries" VALUES(9,'1af7433a47705c049f59','daily','1ba2eadbd75a331f2ad1def1e73b8489','Eva',1298,5,3360,-1298,1798740552234,'2026-12-31',0,'K1.DDBB._iB2026-12-31-1ef02ac62189cdf327c9d9b7_iB...geAAADgeDheBDheBBBDjeneEBBBBDheBBDgeAADjeneBBBDneAADneAAAADjeneAADheBBBDjejejejejejejejejejejejejeA.1hyizp8');
INSERT INTO "kostky_entries" VALUES(10,'f7ba575b710fb9a011fc','classic','f79ddb2b2bc4dc25b299872f1f97543f','Rude',1582,6,3720,-1582,1798740552254,NULL,1,'K1.BABB._iBmybvoksa-f1e0691e-ee5a6b487cb81c165b8bb4ff_iB...heBBBDgeAAADkeBCCCCCCCCCCCCCCCCCCBDkeEEBBBBBDkeBBDkeEEBDkeAAAAADgeADgeDjegeADkeBBBBDkeEBBBDkeAADjeheBDkeEEAAADkeBBBBDkeEAAADgeAAADjejejejejejejejejejejeA.1lllxso');
INSERT INTO "kostky_entries" VALUES(11,'2a0b1117fd9a8854a2f7','daily','f79ddb2b2bc4dc25b299872f1f97543f','Rude',1500,6,3720,-1500,1798740552290,'2026-12-31',1,'K1.DDBB._iB2026-12-31-1ef02ac62189cdf327c9d9b7_iB...geAAADgeDheBDheBBBDjeneEBBBBDheBBDgeAADjeneBBBDneAADneAAAADjeneAADheBBBDjekeAAAADkeBBBBDgeDmeBBDjejejejejejejejejejejeA.1dcetdl');
INSERT INTO "kostky_entries" VALUES(12,'6ea2d11492d200fb55eb','classic','user:7','Signed in',973,3,2640,-973,1798740552314,NULL,0,'K1.BABB._iBmybvoku1-75696254-c92e949578c1836936fe5197_iB...geAADieCCCCCCCCCCCCCCCCCCADkeEEBBBBBDkeEAAADgeDkeBBBDkeBBBBDgeAADheDkeBBDkeEBBBBDjejejejejejejejejejejeA.06a10ys');
CREATE TABLE "kostky_migration_lock" ("id" varchar(255) not null primary key, "is_locked" integer default 0 not null);
INSERT INTO "kostky_migration_lock" VALUES('migration_lock',0);
CREATE TABLE "kostky_migrations" ("name" varchar(255) not null primary key, "timestamp" varchar(255) not null);
INSERT INTO "kostky_migrations" VALUES('001-leaderboard','2026-12-31T18:09:11.783Z');
CREATE TABLE kostky_settings (name text primary key, value text not null);
INSERT INTO "kostky_settings" VALUES('board:classic','{"options":{},"daily":false}');
INSERT INTO "kostky_settings" VALUES('board:daily','{"options":{"rules":"modern","mode":"ultra"},"daily":true}');
INSERT INTO "kostky_settings" VALUES('board:coffee','{"options":{"rules":"modern","goal":{"score":500}},"daily":false}');
INSERT INTO "kostky_settings" VALUES('key','01c7223653457ccc5802ad295c4f65d0097fccabc718c17112fc8cf1e62516e8');
CREATE INDEX kostky_entries_by_player on kostky_entries (player);
CREATE INDEX kostky_bests_in_order on kostky_bests (ranking, cost, seq);
CREATE INDEX kostky_bests_sample on kostky_bests (ranking, cost, seq) where seq % 128 = 0;
COMMIT;
