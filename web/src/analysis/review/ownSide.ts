import { sides } from '../../board/sides';
import { nameToSend } from '../../settings/preferences';
import { signedIn } from '../../store/players/account';
import type { Side, StudyTag } from '../../wire';
import { nameIn } from '../names';

/** The one side that a record gives the user's name to. */
export function sideByName(tags: StudyTag[]): Side | undefined {
  const name = (signedIn()?.name ?? nameToSend())?.toLowerCase();
  const named = sides.filter((side) => name && nameIn(tags, side).toLowerCase() === name);
  return named.length === 1 ? named[0] : undefined;
}
