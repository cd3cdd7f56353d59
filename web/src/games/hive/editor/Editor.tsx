import { useRef, useState } from 'preact/hooks';
import type { Cell, Mark, Side } from '../../../api/view';
import { useLanguage } from '../../../i18n/language';
import { DraggedPiece } from '../../common/input/DraggedPiece';
import { CellGrid } from '../../common/input/CellGrid';
import { EditorFrame, ERASER } from '../../common/editor/EditorFrame';
import { Marks } from '../../common/drawing/Marks';
import { usePointer } from '../../common/input/usePointer';
import type { EditorProps } from '../../game';

import { keeping, leftInHand, place, positionOf, shift, unnumbered } from './setup';
import { centreOf, fringe } from '../position/hex';
import { canClimb, colourOf, KINDS, pieceAt, type Stacks, withoutTop } from '../position/pieces';
import { EXPANSIONS, expansionsOf } from '../position/ruleset';
import { ExpansionPicker } from '../options/RulesetPicker';
import { gridCellsOf } from '../board/cells';
import { Honeycomb, OnTable } from '../drawing/Table';
import { terms } from '../words/terms';
import { Tile, TILE_OUTLINE, TileIcon, Tiles } from '../drawing/Tile';
import { useBox, useCamera } from '../drawing/useCamera';
import type { HiveBoard } from '../position/view';
import { ViewButtons } from '../drawing/ViewButtons';
import { words } from '../words/words';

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
  const occupied = stacks.map(({ cell }) => cell);
  const empty = fringe(occupied);
  const cells = [...occupied, ...empty];
  const canDrag = (cell: Cell) => occupied.includes(cell);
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
              <CellGrid
                label={terms[language].table}
                cells={gridCellsOf(stacks, cells, language)}
                onPress={onPress}
                onCursor={view.reveal}
              />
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

export function Editor({ initial, onChange, marks }: EditorProps<HiveBoard>) {
  const language = useLanguage();
  const text = terms[language];
  const { view } = initial.state;
  const openingSide: Side = view.position.split(' ').includes('b') ? 'second' : 'first';
  const opening = { ruleset: initial.ruleset, stacks: unnumbered(view.board.stacks), toAct: openingSide };
  const [draft, setDraft] = useState(opening);
  const [chosen, setChosen] = useState('wQ');
  const { ruleset, stacks, toAct } = draft;
  const setStacks = (stacks: Stacks) => setDraft({ ...draft, stacks });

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

  // Until it is changed, the position keeps its pieces' numbers and its frozen piece.
  const written = positionOf(stacks, toAct);
  const position = written === positionOf(opening.stacks, openingSide) ? view.position : written;

  return (
    <EditorFrame
      setup={{ ruleset, position }}
      onChange={onChange}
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
      onToAct={(toAct) => setDraft({ ...draft, toAct })}
      onClear={() => setDraft({ ruleset, stacks: [], toAct: 'first' })}
      onReset={() => setDraft(opening)}
    >
      <ExpansionPicker
        ruleset={ruleset}
        onChange={(ruleset) => setDraft({ ruleset, stacks: keeping(stacks, kindsOf(ruleset)), toAct })}
      />
    </EditorFrame>
  );
}
