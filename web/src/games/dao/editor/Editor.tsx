import { useState } from 'preact/hooks';
import { useLanguage } from '../../../i18n/language';
import { Marks } from '../../common/drawing/Marks';
import { PieceIcon } from '../../common/drawing/PieceIcon';
import { EditorFrame, type Tool } from '../../common/editor/EditorFrame';
import { CellGrid } from '../../common/input/CellGrid';
import { DraggedPiece } from '../../common/input/DraggedPiece';
import { usePointer } from '../../common/input/usePointer';
import { OptionSwitches } from '../../common/options/controls';
import type { EditorProps, PositionEditor } from '../../game';
import type { Cell } from '../../view';
import { placeMark, gridCellsOf } from '../board/cells';
import { Patch } from '../board/Highlights';
import { RiderFigure, GiantFigure } from '../drawing/figures';
import { Coordinates, Ground } from '../drawing/Ground';
import { Pieces } from '../drawing/Pieces';
import { SideIcon } from '../drawing/SideIcon';
import { centreOf, giantAt, GIANTS, RIDERS, VIEW_BOX, zoneBetween } from '../position/geometry';
import { boardOf } from '../position/pieces';
import { terms } from '../words/terms';
import { words } from '../words/words';
import {
  type Arrangement,
  erase,
  arrangementOf,
  rulesetFor,
  setupOf,
  shift,
  toggleGiant,
  toggleRider,
  ZONES,
  zoneText,
} from './setup';

function toolsFor(arrangement: Arrangement, text: typeof terms.en): Tool[] {
  return [
    { id: 'giant', name: text.giant, icon: <SideIcon side="first" />, left: GIANTS - arrangement.giants.length },
    { id: 'rider', name: text.rider, icon: <SideIcon side="second" />, left: RIDERS - arrangement.riders.length },
    ...ZONES.map((zone) => ({
      id: zone,
      name: `${text.zones[zone]} ${zoneText(arrangement[zone])}`,
      icon: (
        <PieceIcon radius={60}>
          <rect class={`dao-swatch-${zone}`} x="-38" y="-38" width="76" height="76" rx="6" />
        </PieceIcon>
      ),
    })),
  ];
}

function Editor({ setup, arrangement, onChange, marks, buttons }: EditorProps<Arrangement>) {
  const language = useLanguage();
  const text = terms[language];
  const change = (next: Arrangement) => onChange(setupOf(next, setup.ruleset));
  const [tool, setTool] = useState('rider');
  const [corner, setCorner] = useState<Cell | null>(null);
  const zone = ZONES.find((zone) => zone === tool);
  const board = boardOf(arrangement.giants, arrangement.riders, {
    country: arrangement.country,
    capital: arrangement.capital,
  });

  function press(cell: Cell | null) {
    if (!cell) return;
    if (!zone) change((tool === 'giant' ? toggleGiant : tool === 'rider' ? toggleRider : erase)(arrangement, cell));
    else if (corner) change({ ...arrangement, [zone]: zoneBetween(corner, cell) });
    setCorner(zone && !corner ? cell : null);
  }

  const { handlers, drag, hover } = usePointer({
    onPress: press,
    canDrag: (cell) => !zone && (arrangement.riders.includes(cell) || giantAt(arrangement.giants, cell) !== undefined),
    onDrop: (from, to) => change(shift(arrangement, from, to)),
  });
  const liftedGiant =
    drag && !arrangement.riders.includes(drag.from) ? giantAt(arrangement.giants, drag.from) : undefined;
  const tools = toolsFor(arrangement, text);
  const spent = tools.find(({ id }) => id === tool)?.left === 0;
  const hints: Record<string, string> = { giant: text.giantHint, rider: text.riderHint };
  const pieceHint = spent ? text.spentHint : (hints[tool] ?? text.eraseHint);

  const drawing = (
    <div class="board" data-board="dao">
      <svg class="board-drawing dao-land" viewBox={VIEW_BOX} {...handlers}>
        <Ground country={arrangement.country} capital={arrangement.capital} />

        <Pieces board={board} liftedGiant={liftedGiant} liftedRider={drag?.from} />

        {corner && <Patch cells={[corner, hover ?? corner]} look="chosen" />}
        <Coordinates />
        <Marks marks={marks} place={(mark) => placeMark(board, arrangement.toAct, mark)} />
        <CellGrid label={words[language].name} cells={gridCellsOf(board, language)} selected={corner} onPress={press} />
        <DraggedPiece input={{ drag }} pointOf={centreOf}>
          {liftedGiant ? <GiantFigure /> : <RiderFigure />}
        </DraggedPiece>
      </svg>
    </div>
  );

  return (
    <EditorFrame
      board={drawing}
      tools={[tools]}
      tool={tool}
      onTool={(next) => {
        setTool(next);
        setCorner(null);
      }}
      hint={corner ? text.cornerHint : zone ? text.zoneHint : pieceHint}
      sides={words[language].sides}
      toAct={arrangement.toAct}
      onToAct={(toAct) => change({ ...arrangement, toAct })}
      onClear={() => change({ ...arrangement, giants: [], riders: [], round: 1 })}
      buttons={buttons}
    >
      <OptionSwitches
        ruleset={setup.ruleset}
        onChange={(ruleset) => onChange({ ...setup, ruleset })}
        options={text.options}
      />
    </EditorFrame>
  );
}

export const editor: PositionEditor<Arrangement> = { Editor, arrangementOf, rulesetFor };
