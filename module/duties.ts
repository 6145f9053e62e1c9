import { dueMissedChanges } from "./actors/missed-changes.ts";
import { duePortraits } from "./actors/portraits.ts";
import { dueReports } from "./checks/reporting.ts";
import { dueIcons } from "./conditions/icons.ts";
import { dueSettling } from "./conditions/settling.ts";
import { dueItemReports, dueOwedItems } from "./growth/owed-items.ts";
import { dueActorMigrations } from "./migration/actors.ts";
import { dueCardMigrations, dueWarMigrations } from "./migration/cards-and-wars.ts";
import { dueEnding } from "./missions/ending.ts";
import { dueHumanCopies } from "./missions/humans.ts";
import { dueCounting, duePayouts } from "./party/paying.ts";
import { dueCardAddresses, dueCharacterAddresses, dueStoredMoves, dueWarAddresses } from "./reconciler/readdressing.ts";
import type { Duties } from "./reconciler/reconciler.ts";
import { dueHandBacks } from "./stress/succession.ts";
import { dueConsequences } from "./stress/writer.ts";
import { dueGoingOn, dueMuster, dueSongCards } from "./war/duties.ts";
import { dueSummaries } from "./war/summary/posting.ts";
import { dueLooks } from "./world/cards/follow-tokens.ts";
import { afterEveryChange } from "./world/duty.ts";

/** Everything that the reconciler keeps right. */
export const DUTIES: Duties = {
  atOnce: [
    dueActorMigrations,
    dueWarMigrations,
    dueCardMigrations,
    dueMissedChanges,
    dueStoredMoves,
    dueWarAddresses,
    dueCardAddresses,
    dueCharacterAddresses,
    dueSettling,
    dueLooks,
    dueMuster,
    afterEveryChange(dueSummaries),
    dueGoingOn,
    afterEveryChange(dueCounting),
    afterEveryChange(duePayouts),
    dueEnding,
    dueHumanCopies,
  ],
  whenQuiet: [
    dueSongCards,
    dueReports,
    dueConsequences,
    dueHandBacks,
    dueItemReports,
    dueOwedItems,
    dueIcons,
    duePortraits,
  ],
};
