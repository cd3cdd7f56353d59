import { useText } from '../i18n/language';
import { PlayerName } from '../ui/PlayerName';
import type { Standing } from '../wire';
import { tournamentWords } from './words';

export function EntrantName({ line, plain }: { line: Standing | undefined; plain?: boolean }) {
  const text = useText(tournamentWords);
  if (!line) return null;
  if (line.kind === 'deleted') return <span class="muted">{text.deletedAccount(line.id)}</span>;
  return <PlayerName name={line.name} account={line.kind !== 'guest'} bot={line.kind === 'bot'} plain={plain} />;
}
