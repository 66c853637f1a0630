-- CreateTable
CREATE TABLE "Placement" (
    "tableId" TEXT NOT NULL PRIMARY KEY,
    "channelId" TEXT NOT NULL,
    "reposts" INTEGER NOT NULL DEFAULT 0,
    "mayAttach" BOOLEAN NOT NULL DEFAULT true,
    "trouble" TEXT,
    "tries" INTEGER NOT NULL DEFAULT 0,
    "retryAt" DATETIME,
    CONSTRAINT "Placement_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Warning" (
    "tableId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "presses" INTEGER NOT NULL,

    PRIMARY KEY ("tableId", "userId", "kind"),
    CONSTRAINT "Warning_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "UploadRefusal" (
    "guildId" TEXT NOT NULL PRIMARY KEY,
    "refusedAt" DATETIME NOT NULL
);

-- AlterTable
ALTER TABLE "Participant" ADD COLUMN "kind" TEXT NOT NULL DEFAULT 'player';

-- Each open table's channel moves to its placement, whose count of reposts starts again.
INSERT INTO "Placement" ("tableId", "channelId") SELECT "id", "channelId" FROM "Table" WHERE "channelId" IS NOT NULL;
UPDATE "Screen" SET "edition" = '0' WHERE "key" LIKE 'board:%';
ALTER TABLE "Table" ADD COLUMN "closed" BOOLEAN NOT NULL DEFAULT false;
UPDATE "Table" SET "closed" = true WHERE "channelId" IS NULL;
DROP INDEX "Table_channelId_key";
ALTER TABLE "Table" DROP COLUMN "channelId";

-- CreateIndex
CREATE UNIQUE INDEX "Placement_channelId_key" ON "Placement"("channelId");

-- CreateIndex
CREATE INDEX "Warning_userId_idx" ON "Warning"("userId");

-- AlterTable
ALTER TABLE "Screen" ADD COLUMN "isFollowUp" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Crew" ADD COLUMN "disbandedAt" DATETIME;
ALTER TABLE "Crew" ADD COLUMN "emptiedAt" DATETIME;
ALTER TABLE "Member" ADD COLUMN "playedAt" DATETIME;
ALTER TABLE "Training" ADD COLUMN "assisted" BOOLEAN NOT NULL DEFAULT false;
UPDATE "Training" SET "assisted" = true WHERE "id" IN (
    SELECT "trainingId" FROM "Attempt"
    WHERE "outcome" IS NOT NULL AND (',' || "marks" || ',' LIKE '%,ai,%' OR ',' || "marks" || ',' LIKE '%,winnable,%')
);

-- CreateTable
CREATE TABLE "CrewPlace" (
    "crewId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "mission" INTEGER NOT NULL,
    PRIMARY KEY ("crewId", "game"),
    CONSTRAINT "CrewPlace_crewId_fkey" FOREIGN KEY ("crewId") REFERENCES "Crew" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Amendment" (
    "id" TEXT NOT NULL,
    "crewId" TEXT NOT NULL,
    "madeAt" DATETIME NOT NULL,
    "authorId" TEXT,
    "authorName" TEXT NOT NULL,
    "memberId" TEXT,
    "memberName" TEXT,
    "detail" TEXT NOT NULL,
    "undoable" BOOLEAN NOT NULL,
    PRIMARY KEY ("id"),
    CONSTRAINT "Amendment_crewId_fkey" FOREIGN KEY ("crewId") REFERENCES "Crew" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Announcement" (
    "amendmentId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "dueAt" DATETIME,
    "toldAt" DATETIME,
    PRIMARY KEY ("amendmentId", "userId"),
    CONSTRAINT "Announcement_amendmentId_fkey" FOREIGN KEY ("amendmentId") REFERENCES "Amendment" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Draft" (
    "id" TEXT NOT NULL,
    "scope" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "madeAt" DATETIME NOT NULL,
    "body" TEXT NOT NULL,
    PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Amendment_crewId_idx" ON "Amendment"("crewId");
CREATE INDEX "Amendment_authorId_idx" ON "Amendment"("authorId");
CREATE INDEX "Announcement_userId_idx" ON "Announcement"("userId");
CREATE INDEX "Announcement_dueAt_idx" ON "Announcement"("dueAt");
CREATE INDEX "Draft_userId_idx" ON "Draft"("userId");

-- RedefineTables
CREATE TABLE "new_Attempt" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "crewId" TEXT,
    "scope" TEXT,
    "game" TEXT NOT NULL,
    "mission" INTEGER,
    "difficulty" INTEGER,
    "trainingId" TEXT,
    "outcome" TEXT,
    "distress" BOOLEAN NOT NULL DEFAULT false,
    "count" INTEGER NOT NULL DEFAULT 1,
    "marks" TEXT NOT NULL DEFAULT '',
    "corrected" BOOLEAN NOT NULL DEFAULT false,
    "correctedBy" TEXT,
    "playedAt" DATETIME NOT NULL,
    "state" TEXT,
    CONSTRAINT "Attempt_crewId_fkey" FOREIGN KEY ("crewId") REFERENCES "Crew" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Attempt" ("id", "crewId", "game", "mission", "difficulty", "trainingId", "outcome", "distress", "count", "marks", "corrected", "playedAt", "state")
SELECT "id", "crewId", "game", "mission", "difficulty", "trainingId", "outcome", "distress", "count", "marks", "corrected", "playedAt", "state" FROM "Attempt";
DROP TABLE "Attempt";
ALTER TABLE "new_Attempt" RENAME TO "Attempt";
CREATE INDEX "Attempt_crewId_game_playedAt_idx" ON "Attempt"("crewId", "game", "playedAt");

CREATE TABLE "new_Participant" (
    "attemptId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "former" INTEGER NOT NULL DEFAULT 0,
    "userId" TEXT,
    "kind" TEXT NOT NULL DEFAULT 'player',
    "name" TEXT NOT NULL,

    PRIMARY KEY ("attemptId", "seat", "former"),
    CONSTRAINT "Participant_attemptId_fkey" FOREIGN KEY ("attemptId") REFERENCES "Attempt" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Participant" ("attemptId", "seat", "userId", "kind", "name")
SELECT "attemptId", "seat", "userId", "kind", "name" FROM "Participant";
DROP TABLE "Participant";
ALTER TABLE "new_Participant" RENAME TO "Participant";

-- AlterTable
ALTER TABLE "Table" ADD COLUMN "freeSeats" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "Thread" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "parentId" TEXT NOT NULL,
    "crewId" TEXT
);

-- CreateIndex
CREATE INDEX "Thread_parentId_idx" ON "Thread"("parentId");

-- CreateTable
CREATE TABLE "Secret" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);
CREATE TABLE "DailyDeal" (
    "day" INTEGER NOT NULL PRIMARY KEY,
    "start" TEXT,
    "seed" INTEGER NOT NULL DEFAULT 0,
    "claimedUntil" DATETIME NOT NULL
);
CREATE TABLE "DailyTry" (
    "userId" TEXT NOT NULL,
    "day" INTEGER NOT NULL,
    "streak" INTEGER NOT NULL,
    "marks" TEXT,

    PRIMARY KEY ("userId", "day")
);

-- CreateTable
CREATE TABLE "Erasure" (
    "userId" TEXT NOT NULL PRIMARY KEY
);
CREATE TABLE "Mention" (
    "tableId" TEXT NOT NULL,
    "namedId" TEXT NOT NULL,

    PRIMARY KEY ("tableId", "namedId"),
    CONSTRAINT "Mention_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- Every id in a table's state that is long enough to be a person's or a crew's.
INSERT INTO "Mention" ("tableId", "namedId")
SELECT DISTINCT "Table"."id", node.atom
FROM "Table", json_tree(CASE WHEN json_valid("state") THEN "state" ELSE '{}' END) AS node
WHERE node.key IN ('id', 'userId') AND length(node.atom) >= 12;

-- AlterTable
ALTER TABLE "Attempt" ADD COLUMN "sourceId" TEXT;
UPDATE "Attempt" SET "sourceId" = rtrim(rtrim("id", '0123456789'), '-') WHERE "outcome" IS NULL;

-- CreateIndex
DROP INDEX "Seat_userId_idx";
CREATE INDEX "Seat_userId_tableId_idx" ON "Seat"("userId", "tableId");
CREATE INDEX "Participant_userId_attemptId_idx" ON "Participant"("userId", "attemptId");
DROP INDEX "Training_crewId_idx";
CREATE INDEX "Training_crewId_id_idx" ON "Training"("crewId", "id");
CREATE INDEX "Training_crewId_score_players_assisted_idx" ON "Training"("crewId", "score", "players", "assisted");
CREATE INDEX "Mention_namedId_tableId_idx" ON "Mention"("namedId", "tableId");
CREATE INDEX "Thread_guildId_idx" ON "Thread"("guildId");
CREATE INDEX "Crew_disbandedAt_idx" ON "Crew"("disbandedAt");
CREATE INDEX "Crew_emptiedAt_idx" ON "Crew"("emptiedAt");
CREATE INDEX "Amendment_memberId_idx" ON "Amendment"("memberId");
CREATE INDEX "Amendment_madeAt_idx" ON "Amendment"("madeAt");
CREATE INDEX "Draft_scope_idx" ON "Draft"("scope");
CREATE INDEX "Draft_madeAt_idx" ON "Draft"("madeAt");
CREATE INDEX "Attempt_crewId_playedAt_game_difficulty_idx" ON "Attempt"("crewId", "playedAt", "game", "difficulty");
CREATE INDEX "Attempt_totals_idx" ON "Attempt"("crewId", "game", "mission", "trainingId", "corrected", "outcome", "playedAt", "count", "marks");
CREATE INDEX "Attempt_scope_playedAt_idx" ON "Attempt"("scope", "playedAt");
CREATE INDEX "Attempt_sourceId_idx" ON "Attempt"("sourceId");
CREATE INDEX "Attempt_correctedBy_idx" ON "Attempt"("correctedBy");

-- In format 1 a table had no deadline, so one that was left idle would never be looked at again. Nor had an empty crew.
UPDATE "Table" SET "dueAt" = strftime('%Y-%m-%dT%H:%M:%f+00:00', 'now') WHERE "dueAt" IS NULL AND NOT "closed";
UPDATE "Crew" SET "emptiedAt" = strftime('%Y-%m-%dT%H:%M:%f+00:00', 'now') WHERE NOT EXISTS (SELECT 1 FROM "Member" WHERE "crewId" = "Crew"."id");
