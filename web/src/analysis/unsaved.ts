import { currentAddress, navigate, rewriteAddress } from '../routing/navigation';
import type { StudyDocument } from './document';

interface Entry {
  unsaved?: StudyDocument;
}

/** Work that the server does not have rides in the tab's history, so that it outlasts a reload or a step back. */
export function keepUnsaved(unsaved: StudyDocument | undefined, address = currentAddress()): void {
  try {
    rewriteAddress(address, { unsaved } satisfies Entry);
  } catch {
    // A browser limits the size and the rate of these. The page goes on without.
  }
}

export const findUnsaved = (): StudyDocument | undefined => (history.state as Entry | null)?.unsaved;

/** Goes to a board that shows a study of which the server knows nothing. */
export function openUnsaved(study: StudyDocument): void {
  navigate('/analysis/imported');
  keepUnsaved(study);
}
