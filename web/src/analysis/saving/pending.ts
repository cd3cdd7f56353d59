// The analyses that this tab is still saving. They outlive their boards, so leaving a page interrupts nothing.
import { signal } from '@preact/signals';
import { store } from '../../store';
import { exportStudy } from '../records';
import { Autosave, type AutosavePorts, type Place } from './autosave';
import { outbox, type Unsaved } from './outbox';

/** An open tab replaces or clears its entry sooner than this, unless its saving fails. */
const ABANDONED_MILLIS = 3000;

export const pending = signal<Autosave[]>([]);

const ports: AutosavePorts = {
  analyses: store.analyses,
  outbox,
  exportStudy,
  onPending(autosave, isPending) {
    const others = pending.peek().filter((other) => other !== autosave);
    if (isPending !== pending.peek().includes(autosave)) pending.value = isPending ? [autosave, ...others] : others;
  },
};

export const newAutosave = (game: string | null, place: Place | null) => new Autosave(ports, game, place);

/** The latest unsaved changes to an analysis, whether this tab made them or one that is gone. */
export function findUnsaved(wanted: (unsaved: Pick<Unsaved, 'id' | 'game'>) => boolean): Autosave | undefined {
  const own = pending.peek().find(({ state, game }) => wanted({ id: state.peek().place?.id ?? '', game }));
  if (own) return own;
  for (const name of outbox.names()) {
    const unsaved = outbox.read(name);
    if (unsaved && wanted(unsaved)) return Autosave.resume(ports, name, unsaved);
  }
  return undefined;
}

/** Saves what closed tabs have left in the outbox. */
export function resumeAbandoned(): void {
  const names = outbox.names();
  setTimeout(() => {
    for (const name of names) {
      const unsaved = outbox.read(name);
      if (unsaved && !pending.peek().some((autosave) => autosave.holds(name))) Autosave.resume(ports, name, unsaved);
    }
  }, ABANDONED_MILLIS);
}

const saveAll = () => pending.peek().forEach((autosave) => autosave.saveNow());

addEventListener('online', saveAll);
document.addEventListener('visibilitychange', saveAll);
addEventListener('beforeunload', (event) => {
  if (pending.peek().some(({ state }) => !state.peek().kept)) event.preventDefault();
});
