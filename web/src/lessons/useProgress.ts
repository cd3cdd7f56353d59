import { useEffect } from 'preact/hooks';
import { useLoaded, type Loaded } from '../api/useLoaded';
import { progressChanges } from '../store/progress/progress';

/** What `load` makes of the player's progress at a game, loaded again whenever that grows in any tab. */
export function useProgress<T>(game: string, load: (game: string) => Promise<T>): Loaded<T> {
  const loaded = useLoaded(game, () => load(game));
  useEffect(() => progressChanges.subscribe((changed) => changed === game && loaded.reload()), [game]);
  return loaded;
}
