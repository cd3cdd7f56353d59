import { useMemo, useState } from 'preact/hooks';
import { useLanguage } from '../../../i18n/language';
import { Marks } from '../../common/drawing/Marks';
import { PieceIcon } from '../../common/drawing/PieceIcon';
import { EditorFrame, ERASER } from '../../common/editor/EditorFrame';
import { CellGrid } from '../../common/input/CellGrid';
import { DraggedPiece } from '../../common/input/DraggedPiece';
import { usePointer } from '../../common/input/usePointer';
import { OptionSwitches } from '../../common/options/controls';
import type { EditorProps, PositionEditor } from '../../game';
import type { Cell } from '../../view';
import { placeMark, gridCellsOf } from '../board/cells';
import { fieldStyle } from '../drawing/appearance';
import { Field } from '../drawing/Field';
import { layoutOf, VIEW_BOX } from '../drawing/layout';
import { Piece, PieceLayer } from '../drawing/Piece';
import { KINDS, letterOf, type Pieces, without } from '../position/pieces';
import { terms } from '../words/terms';
import { words } from '../words/words';
import { type Arrangement, arrangementOf, positionOf } from './setup';

function Editor({ setup, arrangement, onChange, marks, buttons }: EditorProps<Arrangement>) {
  const language = useLanguage();
  const text = terms[language];
  const style = fieldStyle.get();
  const layout = useMemo(() => layoutOf(style, false), [style]);
  const [tool, setTool] = useState('P');
  const { pieces, toAct } = arrangement;
  const change = (some: Partial<Arrangement>) =>
    onChange({ ...setup, position: positionOf({ ...arrangement, ...some }) });
  const setPieces = (pieces: Pieces) => change({ pieces });

  function press(cell: Cell | null) {
    if (cell) setPieces(tool === ERASER || pieces[cell] === tool ? without(pieces, cell) : { ...pieces, [cell]: tool });
  }

  const { handlers, drag } = usePointer({
    onPress: press,
    canDrag: (cell) => cell in pieces,
    onDrop: (from, to) => setPieces({ ...without(pieces, from), ...(to && pieces[from] && { [to]: pieces[from] }) }),
  });

  const tools = (['second', 'first'] as const).map((side) =>
    KINDS.map((kind) => ({
      id: letterOf(kind, side),
      name: text.piece(kind, side),
      icon: (
        <PieceIcon radius={52}>
          <Piece letter={letterOf(kind, side)} />
        </PieceIcon>
      ),
    })),
  );

  const board = (
    <div class="board" data-board="vasarely">
      <svg class="board-drawing" viewBox={VIEW_BOX} {...handlers}>
        <Field layout={layout} />
        <PieceLayer pieces={pieces} layout={layout} lifted={drag?.from} />
        <Marks marks={marks} place={(mark) => placeMark(layout, mark)} />
        <CellGrid
          label={words[language].name}
          cells={gridCellsOf(layout, { pieces, check: null }, language)}
          onPress={press}
        />
        <DraggedPiece input={{ drag }} pointOf={layout.pointOf}>
          {drag && <Piece letter={pieces[drag.from] ?? ''} />}
        </DraggedPiece>
      </svg>
    </div>
  );

  return (
    <EditorFrame
      board={board}
      tools={tools}
      tool={tool}
      onTool={setTool}
      hint={tool === ERASER ? text.eraseHint : text.placeHint}
      sides={words[language].sides}
      toAct={toAct}
      onToAct={(toAct) => change({ toAct })}
      onClear={() => setPieces({})}
      buttons={buttons}
    >
      <OptionSwitches
        ruleset={setup.ruleset}
        onChange={(ruleset) => onChange({ ...setup, ruleset })}
        options={{ 'no-en-passant': text.options['no-en-passant'] }}
      />
    </EditorFrame>
  );
}

export const editor: PositionEditor<Arrangement> = { Editor, arrangementOf };
