import type { ComponentChildren } from 'preact';
import type { GameModule } from '../../games/game';
import { useLanguage } from '../../i18n/language';
import { Icon } from '../../ui/Icon';
import type { Side } from '../../wire';
import { nameIn, playerName } from '../names';
import type { TreeNode } from '../tree/tree';
import type { Workbench } from '../tree/workbench';
import { chanceOf } from './verdicts';
import { reviewWords } from './words';

export interface CardProps {
  game: GameModule;
  bench: Workbench;
  /** The user's side, if they played in this game. */
  own: Side | undefined;
  onNext: (() => void) | undefined;
}

interface Props extends CardProps {
  side: Side;
  /** What went wrong, as it is said of somebody else and of the user. */
  names: { theirs: string; yours: string };
  /** The turns after which the chances are compared. */
  from: TreeNode | undefined;
  to: TreeNode | undefined;
  children?: ComponentChildren;
}

/** Who went wrong, and what it cost them. */
export function CardHeading({ game, bench, own, onNext, side, names, from, to, children }: Props) {
  const language = useLanguage();
  const text = reviewWords[language];
  const player = playerName(nameIn(bench.study.tags, side), side, game, language);
  const [before, after] = [chanceOf(from, side), chanceOf(to, side)];
  return (
    <div class="card-heading">
      <p>
        <b>{side === own ? names.yours : `${player}: ${names.theirs.toLowerCase()}`}</b> {children}{' '}
        {before !== undefined && after !== undefined && before > after && (
          <span class="card-chances" title={text.chances(before, after)}>
            {before}% → {after}%
          </span>
        )}
      </p>
      {onNext && (
        <button type="button" class="button compact quiet" title={text.nextFault} onClick={onNext}>
          {text.next}
          <Icon name="next" />
        </button>
      )}
    </div>
  );
}
