-- AlterTable
ALTER TABLE "Participant" ADD COLUMN     "kind" TEXT NOT NULL DEFAULT 'player';

-- CreateTable
CREATE TABLE "Placement" (
    "tableId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "reposts" INTEGER NOT NULL DEFAULT 0,
    "mayAttach" BOOLEAN NOT NULL DEFAULT true,
    "trouble" TEXT,
    "tries" INTEGER NOT NULL DEFAULT 0,
    "retryAt" TIMESTAMP(3),

    CONSTRAINT "Placement_pkey" PRIMARY KEY ("tableId")
);

-- CreateTable
CREATE TABLE "Warning" (
    "tableId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "presses" INTEGER NOT NULL,

    CONSTRAINT "Warning_pkey" PRIMARY KEY ("tableId","userId","kind")
);

-- CreateTable
CREATE TABLE "UploadRefusal" (
    "guildId" TEXT NOT NULL,
    "refusedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "UploadRefusal_pkey" PRIMARY KEY ("guildId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Placement_channelId_key" ON "Placement"("channelId");

-- CreateIndex
CREATE INDEX "Warning_userId_idx" ON "Warning"("userId");

-- AddForeignKey
ALTER TABLE "Placement" ADD CONSTRAINT "Placement_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Warning" ADD CONSTRAINT "Warning_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Each open table's channel moves to its placement, whose count of reposts starts again.
INSERT INTO "Placement" ("tableId", "channelId") SELECT "id", "channelId" FROM "Table" WHERE "channelId" IS NOT NULL;
UPDATE "Screen" SET "edition" = '0' WHERE "key" LIKE 'board:%';
ALTER TABLE "Table" ADD COLUMN "closed" BOOLEAN NOT NULL DEFAULT false;
UPDATE "Table" SET "closed" = true WHERE "channelId" IS NULL;
DROP INDEX "Table_channelId_key";
ALTER TABLE "Table" DROP COLUMN "channelId";

-- AlterTable
ALTER TABLE "Screen" ADD COLUMN "isFollowUp" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Crew" ADD COLUMN "disbandedAt" TIMESTAMP(3);
ALTER TABLE "Crew" ADD COLUMN "emptiedAt" TIMESTAMP(3);
ALTER TABLE "Member" ADD COLUMN "playedAt" TIMESTAMP(3);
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
    CONSTRAINT "CrewPlace_pkey" PRIMARY KEY ("crewId", "game"),
    CONSTRAINT "CrewPlace_crewId_fkey" FOREIGN KEY ("crewId") REFERENCES "Crew" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Amendment" (
    "id" TEXT NOT NULL,
    "crewId" TEXT NOT NULL,
    "madeAt" TIMESTAMP(3) NOT NULL,
    "authorId" TEXT,
    "authorName" TEXT NOT NULL,
    "memberId" TEXT,
    "memberName" TEXT,
    "detail" TEXT NOT NULL,
    "undoable" BOOLEAN NOT NULL,
    CONSTRAINT "Amendment_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "Amendment_crewId_fkey" FOREIGN KEY ("crewId") REFERENCES "Crew" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Announcement" (
    "amendmentId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "dueAt" TIMESTAMP(3),
    "toldAt" TIMESTAMP(3),
    CONSTRAINT "Announcement_pkey" PRIMARY KEY ("amendmentId", "userId"),
    CONSTRAINT "Announcement_amendmentId_fkey" FOREIGN KEY ("amendmentId") REFERENCES "Amendment" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Draft" (
    "id" TEXT NOT NULL,
    "scope" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "madeAt" TIMESTAMP(3) NOT NULL,
    "body" TEXT NOT NULL,
    CONSTRAINT "Draft_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Amendment_crewId_idx" ON "Amendment"("crewId");
CREATE INDEX "Amendment_authorId_idx" ON "Amendment"("authorId");
CREATE INDEX "Announcement_userId_idx" ON "Announcement"("userId");
CREATE INDEX "Announcement_dueAt_idx" ON "Announcement"("dueAt");
CREATE INDEX "Draft_userId_idx" ON "Draft"("userId");

-- AlterTable
ALTER TABLE "Attempt" ALTER COLUMN "crewId" DROP NOT NULL, ADD COLUMN "scope" TEXT, ADD COLUMN "correctedBy" TEXT;
ALTER TABLE "Participant" DROP CONSTRAINT "Participant_pkey",
ADD COLUMN "former" INTEGER NOT NULL DEFAULT 0,
ADD CONSTRAINT "Participant_pkey" PRIMARY KEY ("attemptId", "seat", "former");

-- AlterTable
ALTER TABLE "Table" ADD COLUMN "freeSeats" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "Thread" (
    "id" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "parentId" TEXT NOT NULL,
    "crewId" TEXT,

    CONSTRAINT "Thread_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Thread_parentId_idx" ON "Thread"("parentId");

-- CreateTable
CREATE TABLE "Secret" (
    "name" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "Secret_pkey" PRIMARY KEY ("name")
);
CREATE TABLE "DailyDeal" (
    "day" INTEGER NOT NULL,
    "start" TEXT,
    "seed" INTEGER NOT NULL DEFAULT 0,
    "claimedUntil" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "DailyDeal_pkey" PRIMARY KEY ("day")
);
CREATE TABLE "DailyTry" (
    "userId" TEXT NOT NULL,
    "day" INTEGER NOT NULL,
    "streak" INTEGER NOT NULL,
    "marks" TEXT,

    CONSTRAINT "DailyTry_pkey" PRIMARY KEY ("userId","day")
);

-- CreateTable
CREATE TABLE "Erasure" (
    "userId" TEXT NOT NULL,

    CONSTRAINT "Erasure_pkey" PRIMARY KEY ("userId")
);
CREATE TABLE "Mention" (
    "tableId" TEXT NOT NULL,
    "namedId" TEXT NOT NULL,

    CONSTRAINT "Mention_pkey" PRIMARY KEY ("tableId","namedId"),
    CONSTRAINT "Mention_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- Every id in a table's state that is long enough to be a person's or a crew's.
INSERT INTO "Mention" ("tableId", "namedId")
SELECT DISTINCT "id", found[1] FROM "Table", regexp_matches("state", '"(?:id|userId)":"([^"]{12,})"', 'g') AS found;

-- AlterTable
ALTER TABLE "Attempt" ADD COLUMN "sourceId" TEXT;
UPDATE "Attempt" SET "sourceId" = rtrim(rtrim("id", '0123456789'), '-') WHERE "outcome" IS NULL;

-- CreateIndex
DROP INDEX "Seat_userId_idx";
CREATE INDEX "Seat_userId_tableId_idx" ON "Seat"("userId", "tableId");
DROP INDEX "Participant_userId_idx";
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
UPDATE "Table" SET "dueAt" = now() AT TIME ZONE 'UTC' WHERE "dueAt" IS NULL AND NOT "closed";
UPDATE "Crew" SET "emptiedAt" = now() AT TIME ZONE 'UTC' WHERE NOT EXISTS (SELECT 1 FROM "Member" WHERE "crewId" = "Crew"."id");
