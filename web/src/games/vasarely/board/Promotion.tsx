import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Move, Side } from '../../../api/view';
import { useText } from '../../../i18n/language';
import { PieceIcon } from '../../common/drawing/PieceIcon';
import { boardWords } from '../../common/input/words';
import { Piece } from '../drawing/Piece';
import { KINDS, letterOf, promotionOf } from '../position/pieces';
import { terms } from '../words/terms';

interface PromotionProps {
  side: Side;
  choices: readonly Move[];
  /** Null when the player thinks again. */
  onChoose: (action: string | null) => void;
}

export function Promotion({ side, choices, onChoose }: PromotionProps) {
  const text = useText(terms);
  const dialog = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.querySelector('button')?.focus({ preventScroll: true });
    return () => (opener instanceof SVGElement ? opener.focus({ preventScroll: true }) : undefined);
  }, []);
  return (
    <div class="vasarely-promotion" onClick={(event) => event.target === event.currentTarget && onChoose(null)}>
      <div ref={dialog} role="dialog" aria-label={text.promotion}>
        <p>{text.promotion}</p>
        <div>
          {KINDS.map((kind) => {
            const action = choices.find((move) => promotionOf(move.action) === kind)?.action;
            if (!action) return null;
            return (
              <button
                key={kind}
                type="button"
                class="button quiet"
                data-action={action}
                onClick={() => onChoose(action)}
              >
                <PieceIcon radius={50}>
                  <Piece letter={letterOf(kind, side)} />
                </PieceIcon>
                {text.kinds[kind]}
              </button>
            );
          })}
        </div>
        <button type="button" class="button compact" onClick={() => onChoose(null)}>
          {useText(boardWords).cancel}
        </button>
      </div>
    </div>
  );
}
