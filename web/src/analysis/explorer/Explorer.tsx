import { useText } from '../../i18n/language';
import { choice } from '../../setting';
import { Switch } from '../../ui/Switch';
import { Sources, type ExplorerProps } from './Sources';
import { explorerWords } from './words';
import './explorer.css';

const explorerOn = choice('explorer', [true, false], false);

/** The explorer's switch and its panel. Nothing is downloaded until it is on. */
export function Explorer(props: ExplorerProps) {
  const text = useText(explorerWords);
  const on = explorerOn.get();
  return (
    <section class="explorer" aria-label={text.explorer}>
      <Switch label={text.explorer} checked={on} onChange={(value) => explorerOn.set(value)} />
      {on && <Sources {...props} />}
    </section>
  );
}
