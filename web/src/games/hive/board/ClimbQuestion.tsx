import { useText } from '../../../i18n/language';
import type { HiveBoard } from '../../../wire';
import { Badge, type Glyph } from '../../common/drawing/Badge';
import { PieceIcon } from '../../common/drawing/PieceIcon';
import { Question } from '../../common/input/Question';
import { act, movesBetween } from '../../common/input/selection';
import type { BoardInput } from '../../common/input/useBoardInput';
import type { Cell } from '../../view';
import { Tile } from '../drawing/Tile';
import { kindOf, pieceAt, sideOf } from '../position/pieces';
import { terms } from '../words/terms';

function Picture({ piece, glyph }: { piece: string; glyph?: Glyph }) {
  return (
    <PieceIcon radius={66}>
      <Tile piece={piece} />
      {glyph && <Badge glyph={glyph} at={{ x: 40, y: -38 }} scale={1.25} />}
    </PieceIcon>
  );
}

interface ClimbQuestionProps {
  board: HiveBoard;
  from: Cell;
  to: Cell;
  input: BoardInput;
}

/** Asks whether the selected piece climbs onto a neighbour, or that neighbour is to be thrown or moved itself. */
export function ClimbQuestion({ board: { stacks, carries }, from, to, input }: ClimbQuestionProps) {
  const text = useText(terms);
  const [climb] = movesBetween(input.moves, from, to);
  const [climber, neighbour] = [pieceAt(stacks, from), pieceAt(stacks, to)];
  if (!climb || !climber || !neighbour) return null;
  const throws =
    sideOf(neighbour) !== sideOf(climber) || carries.some((carry) => carry.thrower === from && carry.from === to);
  return (
    <Question
      question={text.whatOf(text.piece(kindOf(neighbour), sideOf(neighbour)))}
      answers={[
        { label: text.climbOn, picture: <Picture piece={climber} glyph="up" />, reply: act(climb.action) },
        {
          label: throws ? text.throwIt : text.moveIt,
          picture: <Picture piece={neighbour} glyph={throws ? 'toss' : undefined} />,
          reply: { selected: to },
        },
      ]}
      onReply={input.reply}
    />
  );
}
