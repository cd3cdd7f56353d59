import { useText } from '../../../i18n/language';
import type { Move, Side } from '../../../wire';
import { PieceIcon } from '../../common/drawing/PieceIcon';
import { type Answer, Question } from '../../common/input/Question';
import { act, type Reply } from '../../common/input/selection';
import { Piece } from '../drawing/Piece';
import { KINDS, letterOf, promotionOf } from '../position/pieces';
import { terms } from '../words/terms';

interface PromotionProps {
  side: Side;
  choices: readonly Move[];
  onReply: (reply: Reply) => void;
}

export function Promotion({ side, choices, onReply }: PromotionProps) {
  const text = useText(terms);
  const answers = KINDS.flatMap((kind): Answer[] => {
    const move = choices.find(({ action }) => promotionOf(action) === kind);
    const picture = (
      <PieceIcon radius={50}>
        <Piece letter={letterOf(kind, side)} />
      </PieceIcon>
    );
    return move ? [{ label: text.kinds[kind], picture, reply: act(move.action) }] : [];
  });
  return <Question question={text.promotion} answers={answers} onReply={onReply} />;
}
