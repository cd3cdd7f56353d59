import { useEffect } from 'preact/hooks';
import { store } from '../../store';
import { openStudy } from '../records';
import { fromStudy } from '../tree/document';
import type { Workbench } from '../tree/workbench';
import type { Autosave } from './autosave';

/** On coming back to the tab, shows what has been saved elsewhere meanwhile, so that a conflict seldom arises. */
export function useLatestVersion(bench: Workbench, autosave: Autosave, paused: boolean): void {
  useEffect(() => {
    if (paused) return undefined;
    const lifetime = new AbortController();
    const { signal } = lifetime;
    async function refresh() {
      const state = autosave.state.peek();
      if (document.hidden || !state.place || state.unsaved) return;
      const { id } = state.place;
      const { pgn, version } = await store.analyses.read(id);
      if (version === state.place.version) return;
      const study = await openStudy(pgn);
      if (signal.aborted || autosave.state.peek() !== state) return;
      autosave.moveTo({ id, version });
      bench.reopen(fromStudy(study));
    }
    // If this fails, the version still keeps a later change from overwriting anything.
    const tryRefresh = () => void refresh().catch(() => undefined);
    document.addEventListener('visibilitychange', tryRefresh, { signal });
    addEventListener('focus', tryRefresh, { signal });
    return () => lifetime.abort();
  }, [bench, autosave, paused]);
}
