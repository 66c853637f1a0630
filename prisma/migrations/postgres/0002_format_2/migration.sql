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
