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
