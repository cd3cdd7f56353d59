import { savedDraft } from '../../store/drafts';

interface KeptTurn {
  /** Names the position that the actions start from. */
  from: string;
  actions: string[];
}

function isKeptTurn(stored: unknown): boolean {
  const { actions } = stored as Partial<KeptTurn>;
  return Array.isArray(actions) && actions.every((action) => typeof action === 'string');
}

/** The unsent turn of one game, analysis, lesson or puzzle, as seen from one of its positions. */
export function keptTurn(owner: string, from: string) {
  const saved = savedDraft<KeptTurn>(`turn.${owner}`, isKeptTurn);
  function read(): string[] {
    const kept = saved.read();
    return kept?.from === from ? kept.actions : [];
  }
  function write(actions: string[]): void {
    if (actions.length > 0) saved.write({ from, actions });
    // A turn may be acknowledged after the next one has been begun, which must then stay.
    else if (read().length > 0) saved.clear();
  }
  function forgetIfElsewhere(): void {
    if (saved.read() && read().length === 0) saved.clear();
  }
  return { read, write, forgetIfElsewhere };
}
