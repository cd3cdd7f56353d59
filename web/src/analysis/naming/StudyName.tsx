import { useText } from '../../i18n/language';
import { Icon } from '../../ui/Icon';
import { namingWords } from './words';
import './naming.css';

/** An analysis's name over its board, if it has one. */
export function StudyName({ name, onRename }: { name: string; onRename: () => void }) {
  const text = useText(namingWords);
  if (!name) return null;
  return (
    <button type="button" class="study-name" title={text.rename} onClick={onRename}>
      <span>{name}</span>
      <Icon name="edit" />
    </button>
  );
}
