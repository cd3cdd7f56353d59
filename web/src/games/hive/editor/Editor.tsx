import { useRef, useState } from 'preact/hooks';
import { useLanguage } from '../../../i18n/language';
import { Marks } from '../../common/drawing/Marks';
import { EditorFrame, ERASER } from '../../common/editor/EditorFrame';
import { CellGrid } from '../../common/input/CellGrid';
import { DraggedPiece } from '../../common/input/DraggedPiece';
import { usePointer } from '../../common/input/usePointer';
import type { EditorProps, PositionEditor } from '../../game';
import type { Cell, Mark } from '../../view';
import { useTableCells } from '../board/cells';
import { Honeycomb, OnTable } from '../drawing/Table';
import { Tile, TILE_OUTLINE, TileIcon, Tiles } from '../drawing/Tile';
import { useBox, useCamera } from '../drawing/useCamera';
import { ViewButtons } from '../drawing/ViewButtons';
import { ExpansionPicker } from '../options/RulesetPicker';
import { centreOf } from '../position/hex';
import { canClimb, colourOf, KINDS, pieceAt, type Stacks, withoutTop } from '../position/pieces';
import { EXPANSIONS, expansionsOf } from '../position/ruleset';
import { terms } from '../words/terms';
import { words } from '../words/words';
import { type Arrangement, arrangementOf, keeping, leftInHand, place, positionOf, rulesetFor, shift } from './setup';

const kindsOf = (ruleset: string) =>
  KINDS.filter((kind) => !EXPANSIONS.includes(kind) || expansionsOf(ruleset).includes(kind));

interface EditorBoardProps {
  stacks: Stacks;
  marks: readonly Mark[] | undefined;
  onPress: (cell: Cell) => void;
  onDrop: (from: Cell, to: Cell | null) => void;
}

function EditorBoard({ stacks, marks, onPress, onDrop }: EditorBoardProps) {
  const language = useLanguage();
  const surface = useRef<HTMLDivElement>(null);
  const box = useBox(surface);
  const { cells, empty, grid } = useTableCells(stacks);
  const canDrag = (cell: Cell) => pieceAt(stacks, cell) !== undefined;
  const view = useCamera(cells, box, canDrag);
  const { handlers, drag } = usePointer({ onPress: (cell) => cell && onPress(cell), canDrag, onDrop });
  const carried = drag && pieceAt(stacks, drag.from);
  return (
    <div class="board hive-worktable" data-board="hive">
      <div ref={surface} class="hive-surface" {...view.handlers}>
        {box.width > 0 && (
          <svg class="board-drawing" {...handlers}>
            <OnTable view={view}>
              <Honeycomb cells={cells} empty={empty} />
              <Tiles stacks={stacks} lifted={drag?.from} />
              <Marks
                marks={marks}
                place={({ cell }) => (cells.includes(cell) ? { at: centreOf(cell), outline: TILE_OUTLINE } : null)}
              />
              <CellGrid label={terms[language].table} cells={grid} onPress={onPress} onCursor={view.reveal} />
              <DraggedPiece input={{ drag }} pointOf={centreOf}>
                {carried && <Tile piece={carried} />}
              </DraggedPiece>
            </OnTable>
          </svg>
        )}
      </div>
      <ViewButtons view={view} />
    </div>
  );
}

function Editor({ setup, arrangement, onChange, marks, buttons }: EditorProps<Arrangement>) {
  const language = useLanguage();
  const text = terms[language];
  const [chosen, setChosen] = useState('wQ');
  const { ruleset } = setup;
  const { stacks, toAct } = arrangement;
  const change = (some: Partial<Arrangement>) =>
    onChange({ ruleset, position: positionOf({ ...arrangement, ...some }) });
  const setStacks = (stacks: Stacks) => change({ stacks });

  const tools = (['first', 'second'] as const).map((side) =>
    kindsOf(ruleset).map((kind) => {
      const id = colourOf(side) + kind;
      return { id, name: text.piece(kind, side), icon: <TileIcon piece={id} />, left: leftInHand(stacks, id) };
    }),
  );
  const piece = tools.flat().find(({ id }) => id === chosen);
  const hint = !piece
    ? text.eraseHint
    : piece.left === 0
      ? text.spentHint
      : canClimb(piece.id)
        ? text.climbHint
        : text.placeHint;

  return (
    <EditorFrame
      board={
        <EditorBoard
          stacks={stacks}
          marks={marks}
          onPress={(cell) => setStacks(piece ? place(stacks, cell, piece.id) : withoutTop(stacks, cell))}
          onDrop={(from, to) => setStacks(shift(stacks, from, to))}
        />
      }
      tools={tools}
      tool={piece?.id ?? ERASER}
      onTool={setChosen}
      hint={hint}
      sides={words[language].sides}
      toAct={toAct}
      onToAct={(toAct) => change({ toAct })}
      onClear={() => change({ stacks: [], toAct: 'first' })}
      buttons={buttons}
    >
      <ExpansionPicker
        ruleset={ruleset}
        onChange={(ruleset) =>
          onChange({ ruleset, position: positionOf({ stacks: keeping(stacks, kindsOf(ruleset)), toAct }) })
        }
      />
    </EditorFrame>
  );
}

export const editor: PositionEditor<Arrangement> = { Editor, arrangementOf, rulesetFor };
