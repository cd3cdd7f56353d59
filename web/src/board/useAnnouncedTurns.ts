import { useEffect, useRef } from 'preact/hooks';
import type { GameModule } from '../games/game';
import type { PositionState } from '../games/view';
import { language } from '../i18n/language';
import { describeOutcome } from '../i18n/outcomes';
import { announce } from '../ui/announcer';

const sentence = (text: string) => (/[.!?…]$/.test(text) ? text : `${text}.`);

function whoActsOrResult(game: GameModule, { outcome, toAct }: PositionState): string[] {
  if (!outcome) return toAct ? [game.words[language.get()].toAct[toAct]] : [];
  const { result, reason } = describeOutcome(outcome, language.get(), game);
  return [result, reason];
}

/** Tells a screen reader of each change on the board: the turn just played, and then who acts or how it ended. */
export function useAnnouncedTurns(game: GameModule, state: PositionState): void {
  const { view, outcome } = state;
  const key = `${view.position} ${view.lastLabel}`;
  const turnState = outcome?.reason ?? state.toAct;
  const announced = useRef({ key, turnState });
  useEffect(() => {
    const moved = announced.current.key !== key;
    if (!moved && announced.current.turnState === turnState) return;
    announced.current = { key, turnState };
    const turn = moved && view.lastTurn.length > 0 ? [game.announce(view, language.get())] : [];
    announce([...turn, ...whoActsOrResult(game, state)].map(sentence).join(' '));
  }, [key, turnState]);
}
