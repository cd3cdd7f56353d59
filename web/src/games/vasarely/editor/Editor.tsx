import { useMemo, useState } from 'preact/hooks';
import type { Cell } from '../../../api/view';
import { useLanguage } from '../../../i18n/language';
import { DraggedPiece } from '../../common/input/DraggedPiece';
import { CellGrid } from '../../common/input/CellGrid';
import { OptionSwitches } from '../../common/options/controls';
import { EditorFrame, ERASER } from '../../common/editor/EditorFrame';
import { Marks } from '../../common/drawing/Marks';
import { PieceIcon } from '../../common/drawing/PieceIcon';
import { usePointer } from '../../common/input/usePointer';
import type { EditorProps } from '../../game';
import { Field } from '../drawing/Field';
import { layoutOf, VIEW_BOX } from '../drawing/layout';
import { fieldStyle } from '../drawing/appearance';
import { Piece, PieceLayer } from '../drawing/Piece';
import { KINDS, letterOf, type Pieces, placement, without } from '../position/pieces';
import { placeMark, gridCellsOf } from '../board/cells';
import { terms } from '../words/terms';
import type { VasarelyBoard } from '../position/view';
import { words } from '../words/words';

export function Editor({ initial, onChange, marks }: EditorProps<VasarelyBoard>) {
  const language = useLanguage();
  const text = terms[language];
  const style = fieldStyle.get();
  const layout = useMemo(() => layoutOf(style, false), [style]);
  const { view } = initial.state;
  const opening = {
    ruleset: initial.ruleset,
    pieces: view.board.pieces,
    toAct: view.position.includes(' b ') ? 'second' : 'first',
  } as const;
  const [draft, setDraft] = useState(opening);
  const [tool, setTool] = useState('P');
  const { ruleset, pieces, toAct } = draft;
  const setPieces = (pieces: Pieces) => setDraft({ ...draft, pieces });

  function press(cell: Cell | null) {
    if (cell) setPieces(tool === ERASER || pieces[cell] === tool ? without(pieces, cell) : { ...pieces, [cell]: tool });
  }

  const { handlers, drag } = usePointer({
    onPress: press,
    canDrag: (cell) => cell in pieces,
    onDrop: (from, to) => setPieces({ ...without(pieces, from), ...(to && pieces[from] && { [to]: pieces[from] }) }),
  });

  // Until it is changed, the position keeps its en passant cell and its counters.
  const fields = `${placement(pieces)} ${toAct === 'first' ? 'w' : 'b'} `;
  const position = view.position.startsWith(fields) ? view.position : `${fields}- - 0 1`;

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
      setup={{ ruleset, position }}
      onChange={onChange}
      board={board}
      tools={tools}
      tool={tool}
      onTool={setTool}
      hint={tool === ERASER ? text.eraseHint : text.placeHint}
      sides={words[language].sides}
      toAct={toAct}
      onToAct={(toAct) => setDraft({ ...draft, toAct })}
      onClear={() => setPieces({})}
      onReset={() => setDraft(opening)}
    >
      <OptionSwitches
        ruleset={ruleset}
        onChange={(ruleset) => setDraft({ ...draft, ruleset })}
        options={{ 'no-en-passant': text.options['no-en-passant'] }}
      />
    </EditorFrame>
  );
}
