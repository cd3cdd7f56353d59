import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { createAnalysis, updateAnalysis } from '../api/analysis';
import { toApiError, type ApiError } from '../api/http';
import { toStudy, type StudyDocument } from './document';
import { findUnsaved, keepUnsaved } from './unsaved';

const QUIET_MILLIS = 800;

/** An analysis as the server has it. */
export interface Stored {
  id: string;
  study: StudyDocument;
  mine: boolean;
}

export interface Saving {
  /** The address at which others see this very study, if there is one. */
  address: string | null;
  /** Whether changes are saved as they are made. */
  mine: boolean;
  busy: boolean;
  error: ApiError | null;
  /** Saves now. What is not yet the player's own is saved as a new analysis. */
  save: () => void;
}

const addressOf = (id: string) => `/analysis/${id}`;

/** Keeps a study: in the tab's history until the player saves it, and from then on the server too. */
export function useSaving(study: StudyDocument, initial: Stored | null, paused: boolean): Saving {
  const [stored, setStored] = useState(initial);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<ApiError | null>(null);
  const opened = useRef(study);
  const here = useRef(location.href);
  const changed = study !== stored?.study;
  const due = changed && stored?.mine === true;

  async function send() {
    setBusy(true);
    try {
      const body = toStudy(study);
      const { id } = stored?.mine
        ? await updateAnalysis(stored.id, body).then(() => stored)
        : await createAnalysis(body);
      if (location.href === here.current) {
        keepUnsaved(findUnsaved(), addressOf(id));
        here.current = location.href;
      }
      setStored({ id, study, mine: true });
      setError(null);
    } catch (failure) {
      const refusal = toApiError(failure);
      // It was deleted elsewhere, so it can only be saved anew.
      if (refusal.code === 'not-found') setStored(null);
      else setError(refusal);
    }
    setBusy(false);
  }

  useLayoutEffect(() => {
    if (paused || location.href !== here.current) return;
    if (!changed) keepUnsaved(undefined);
    else if (study !== opened.current) keepUnsaved(study);
  }, [study, changed, paused]);

  useEffect(() => {
    if (!due || paused) return undefined;
    const timer = busy || error ? undefined : setTimeout(() => void send(), QUIET_MILLIS);
    return () => clearTimeout(timer);
  }, [study, due, busy, error, paused]);

  useEffect(() => setError(null), [study]);

  const onLeaving = useRef<() => void>();
  onLeaving.current = due ? () => void send() : undefined;
  useEffect(() => () => onLeaving.current?.(), []);

  return {
    address: stored && (stored.mine || !changed) ? addressOf(stored.id) : null,
    mine: stored?.mine === true,
    busy,
    error,
    save: () => void (busy || send()),
  };
}
