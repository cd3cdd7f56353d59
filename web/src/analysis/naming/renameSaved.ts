import { withStudyName } from '../names';
import { openSaved } from '../opening';
import { toStudy } from '../tree/document';

/** Renames an analysis that is not on the board. It is saved like any other change, so it waits out a lost network. */
export async function renameSaved(id: string, name: string): Promise<void> {
  const { study, autosave } = await openSaved(id);
  autosave.change(toStudy({ ...study, tags: withStudyName(study.tags, name) }), 'final');
}
