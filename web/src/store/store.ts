import type { AnalysisStore } from './analyses/analysisStore';
import type { GameStore } from './games/gameStore';
import type { ProgressStore } from './progress/progress';

/** What a store can do. A screen asks this, never which store it has. */
export interface Capabilities {
  /** Holds games between people on different devices: invitations, open challenges and spectators. */
  hostFriends: boolean;
  /** Has accounts, and with them ratings, tournaments and the rest of a club. */
  accounts: boolean;
  /** Lets several devices be one player, by a private link. */
  joinDevices: boolean;
  /** Saves all that it holds to one file, and restores it. */
  backUp: boolean;
  /** Lets other people open a saved analysis by its address. */
  shareAnalyses: boolean;
  /** Has an archive of games played elsewhere. */
  archive: boolean;
}

/** Where a player's things are kept: on the server, or in this browser. */
export interface Store {
  can: Capabilities;
  /** False when the browser lets the site store nothing, so that a reload would lose what is begun now. */
  outlastsReload(): Promise<boolean>;
  games: GameStore;
  progress: ProgressStore;
  analyses: AnalysisStore;
}
