import { useEffect, useState } from 'preact/hooks';
import { useLoaded, usePolled } from '../api/useLoaded';
import type { TournamentView } from '../wire';
import type { Refusal } from '../wire/refusal';
import { changeTournament, fetchRevision, fetchTournament, type Changes } from './api';

const POLL_MILLIS = 3000;

/** Sends a change, and settles once the page shows it. */
export type Change = <K extends keyof Changes>(change: K, body: Changes[K]) => Promise<void>;

export interface TournamentProps {
  tournament: TournamentView;
  change: Change;
}

interface Followed {
  tournament: TournamentView | undefined;
  error: Refusal | undefined;
  change: Change;
  reload: () => void;
}

/** A tournament, kept fresh. A whole hall may be looking, so only its revision is polled. */
export function useTournament(id: string): Followed {
  const loaded = useLoaded(id, () => fetchTournament(id));
  const polled = usePolled(id, () => fetchRevision(id), POLL_MILLIS);
  const [replied, setReplied] = useState<TournamentView>();
  const newer = replied?.id === id && replied.revision > (loaded.data?.revision ?? -1);
  const tournament = newer ? replied : loaded.data;
  useEffect(() => {
    const behind = tournament && polled.data && polled.data.revision > tournament.revision;
    if (behind || loaded.error) loaded.reload();
  }, [polled.data]);
  return {
    tournament,
    error: loaded.error ?? polled.error,
    change: async (change, body) => setReplied(await changeTournament(id, change, body)),
    reload: () => {
      loaded.reload();
      polled.reload();
    },
  };
}
