-- CreateTable
CREATE TABLE "Table" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "channelId" TEXT,
    "state" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "dueAt" DATETIME,
    "leaseOwner" TEXT,
    "leaseUntil" DATETIME
);

-- CreateTable
CREATE TABLE "Seat" (
    "tableId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,

    PRIMARY KEY ("tableId", "userId"),
    CONSTRAINT "Seat_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Screen" (
    "tableId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "edition" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "messageId" TEXT NOT NULL,
    "token" TEXT,
    "expiresAt" DATETIME,
    "shown" TEXT,

    PRIMARY KEY ("tableId", "key"),
    CONSTRAINT "Screen_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Crew" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "playedAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Member" (
    "crewId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,

    PRIMARY KEY ("crewId", "userId"),
    CONSTRAINT "Member_crewId_fkey" FOREIGN KEY ("crewId") REFERENCES "Crew" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Attempt" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "crewId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "mission" INTEGER,
    "difficulty" INTEGER,
    "trainingId" TEXT,
    "outcome" TEXT,
    "distress" BOOLEAN NOT NULL DEFAULT false,
    "count" INTEGER NOT NULL DEFAULT 1,
    "marks" TEXT NOT NULL DEFAULT '',
    "corrected" BOOLEAN NOT NULL DEFAULT false,
    "playedAt" DATETIME NOT NULL,
    "state" TEXT,
    CONSTRAINT "Attempt_crewId_fkey" FOREIGN KEY ("crewId") REFERENCES "Crew" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Participant" (
    "attemptId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "userId" TEXT,
    "name" TEXT NOT NULL,

    PRIMARY KEY ("attemptId", "seat"),
    CONSTRAINT "Participant_attemptId_fkey" FOREIGN KEY ("attemptId") REFERENCES "Attempt" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Action" (
    "attemptId" TEXT NOT NULL,
    "index" INTEGER NOT NULL,
    "interactionId" TEXT,
    "body" TEXT NOT NULL,

    PRIMARY KEY ("attemptId", "index"),
    CONSTRAINT "Action_attemptId_fkey" FOREIGN KEY ("attemptId") REFERENCES "Attempt" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Training" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "crewId" TEXT NOT NULL,
    "players" INTEGER NOT NULL,
    "state" TEXT NOT NULL,
    "tableId" TEXT NOT NULL,
    "score" INTEGER,
    "finishedAt" DATETIME,
    CONSTRAINT "Training_crewId_fkey" FOREIGN KEY ("crewId") REFERENCES "Crew" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Player" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "profile" TEXT NOT NULL DEFAULT '{}',
    "dmChannelId" TEXT,
    "dmsClosedAt" DATETIME
);

-- CreateTable
CREATE TABLE "Departure" (
    "guildId" TEXT NOT NULL PRIMARY KEY,
    "leftAt" DATETIME NOT NULL
);

-- CreateIndex
CREATE UNIQUE INDEX "Table_channelId_key" ON "Table"("channelId");

-- CreateIndex
CREATE INDEX "Table_guildId_idx" ON "Table"("guildId");

-- CreateIndex
CREATE INDEX "Table_dueAt_idx" ON "Table"("dueAt");

-- CreateIndex
CREATE INDEX "Table_leaseOwner_idx" ON "Table"("leaseOwner");

-- CreateIndex
CREATE INDEX "Seat_userId_idx" ON "Seat"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "Crew_guildId_nameKey_key" ON "Crew"("guildId", "nameKey");

-- CreateIndex
CREATE INDEX "Member_userId_idx" ON "Member"("userId");

-- CreateIndex
CREATE INDEX "Attempt_crewId_game_playedAt_idx" ON "Attempt"("crewId", "game", "playedAt");

-- CreateIndex
CREATE INDEX "Participant_userId_idx" ON "Participant"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "Action_interactionId_key" ON "Action"("interactionId");

-- CreateIndex
CREATE INDEX "Training_crewId_idx" ON "Training"("crewId");
