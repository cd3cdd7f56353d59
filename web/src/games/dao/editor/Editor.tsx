import { useState } from 'preact/hooks';
import type { Cell } from '../../../api/view';
import { useLanguage } from '../../../i18n/language';
import { DraggedPiece } from '../../common/input/DraggedPiece';
import { CellGrid } from '../../common/input/CellGrid';
import { OptionSwitches } from '../../common/options/controls';
import { EditorFrame, type Tool } from '../../common/editor/EditorFrame';
import { Marks } from '../../common/drawing/Marks';
import { PieceIcon } from '../../common/drawing/PieceIcon';
import { usePointer } from '../../common/input/usePointer';
import type { EditorProps } from '../../game';
import { Ant, Beetle } from '../drawing/insects';
import {
  type Draft,
  erase,
  positionOf,
  rulesetWithZones,
  shift,
  toggleGiant,
  toggleRider,
  ZONES,
  zoneText,
} from './setup';
import { Coordinates, Ground } from '../drawing/Ground';
import { Patch } from '../board/Highlights';
import { centreOf, giantAt, GIANTS, giantsOf, RIDERS, VIEW_BOX, zoneBetween } from '../position/geometry';
import { Pieces } from '../drawing/Pieces';
import { SideIcon } from '../drawing/SideIcon';
import { placeMark, gridCellsOf } from '../board/cells';
import { boardOf } from '../position/pieces';
import { terms } from '../words/terms';
import type { DaoBoard } from '../position/view';
import { words } from '../words/words';

function toolsFor(draft: Draft, text: typeof terms.en): Tool[] {
  return [
    { id: 'giant', name: text.giant, icon: <SideIcon side="first" />, left: GIANTS - draft.giants.length },
    { id: 'rider', name: text.rider, icon: <SideIcon side="second" />, left: RIDERS - draft.riders.length },
    ...ZONES.map((zone) => ({
      id: zone,
      name: `${text.zones[zone]} ${zoneText(draft[zone])}`,
      icon: (
        <PieceIcon radius={60}>
          <rect class={`dao-swatch-${zone}`} x="-38" y="-38" width="76" height="76" rx="6" />
        </PieceIcon>
      ),
    })),
  ];
}

export function Editor({ initial, onChange, marks }: EditorProps<DaoBoard>) {
  const language = useLanguage();
  const text = terms[language];
  const { board: start, position } = initial.state.view;
  const opening: Draft = {
    ...start,
    ruleset: initial.ruleset,
    giants: giantsOf(start),
    toAct: position.includes(' r ') ? 'second' : 'first',
  };
  const [draft, setDraft] = useState(opening);
  const [tool, setTool] = useState('rider');
  const [corner, setCorner] = useState<Cell | null>(null);
  const zone = ZONES.find((zone) => zone === tool);
  const board = boardOf(draft.giants, draft.riders, { country: draft.country, capital: draft.capital });

  function press(cell: Cell | null) {
    if (!cell) return;
    if (!zone) setDraft((tool === 'giant' ? toggleGiant : tool === 'rider' ? toggleRider : erase)(draft, cell));
    else if (corner) setDraft({ ...draft, [zone]: zoneBetween(corner, cell) });
    setCorner(zone && !corner ? cell : null);
  }

  const { handlers, drag, hover } = usePointer({
    onPress: press,
    canDrag: (cell) => !zone && (draft.riders.includes(cell) || giantAt(draft.giants, cell) !== undefined),
    onDrop: (from, to) => setDraft(shift(draft, from, to)),
  });
  const liftedGiant = drag && !draft.riders.includes(drag.from) ? giantAt(draft.giants, drag.from) : undefined;
  const tools = toolsFor(draft, text);
  const spent = tools.find(({ id }) => id === tool)?.left === 0;
  const hints: Record<string, string> = { giant: text.giantHint, rider: text.riderHint };
  const pieceHint = spent ? text.spentHint : (hints[tool] ?? text.eraseHint);

  const drawing = (
    <div class="board" data-board="dao">
      <svg class="board-drawing dao-land" viewBox={VIEW_BOX} {...handlers}>
        <Ground country={draft.country} capital={draft.capital} />

        <Pieces board={board} liftedGiant={liftedGiant} liftedRider={drag?.from} />

        {corner && <Patch cells={[corner, hover ?? corner]} look="chosen" />}
        <Coordinates />
        <Marks marks={marks} place={(mark) => placeMark(board, draft.toAct, mark)} />
        <CellGrid label={words[language].name} cells={gridCellsOf(board, language)} selected={corner} onPress={press} />
        <DraggedPiece input={{ drag }} pointOf={centreOf}>
          {liftedGiant ? <Beetle /> : <Ant />}
        </DraggedPiece>
      </svg>
    </div>
  );

  return (
    <EditorFrame
      setup={{ ruleset: rulesetWithZones(draft), position: positionOf(draft) }}
      onChange={onChange}
      board={drawing}
      tools={[tools]}
      tool={tool}
      onTool={(next) => {
        setTool(next);
        setCorner(null);
      }}
      hint={corner ? text.cornerHint : zone ? text.zoneHint : pieceHint}
      sides={words[language].sides}
      toAct={draft.toAct}
      onToAct={(toAct) => setDraft({ ...draft, toAct })}
      onClear={() => setDraft({ ...draft, giants: [], riders: [], round: 1 })}
      onReset={() => setDraft(opening)}
    >
      <OptionSwitches
        ruleset={draft.ruleset}
        onChange={(ruleset) => setDraft({ ...draft, ruleset })}
        options={text.options}
      />
    </EditorFrame>
  );
}
