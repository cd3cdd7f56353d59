import { useEffect, useState } from 'preact/hooks';
import { editorAddress } from '../analysis/addresses';
import { marksOfRefusal } from '../board/marks';
import { usePosition } from '../board/usePosition';
import type { GameModule, Setup } from '../games/game';
import { useText } from '../i18n/language';
import { currentAddress, rewriteAddress } from '../routing/navigation';
import { Icon } from '../ui/Icon';
import { useTitle } from '../ui/useTitle';
import { lastEdited, type Opening, pastedSetup, setupOf } from './opening';
import { PositionField } from './PositionField';
import { Verdict } from './Verdict';
import { editorWords } from './words';
import './editor-page.css';

const isSame = (a: Setup, b: Setup) => a.ruleset === b.ruleset && a.position === b.position;

/**
 * The position lives in the address, so that a reload, Back or a link brings it back even while it is illegal. Text in
 * the field is judged in its place, and goes onto the board as soon as it is legal.
 */
export function OpenEditor({ game, editor, opening, start }: Opening & { game: GameModule }) {
  const text = useText(editorWords);
  const title = `${text.title} · ${useText(game.words).name}`;
  const [shown, setShown] = useState(opening);
  const [typed, setTyped] = useState<{ text: string; setup: Setup } | null>(null);
  const judged = usePosition(typed?.setup ?? shown);
  const legal = judged.current && judged.state ? setupOf(judged.state) : undefined;
  const arrangement = editor.arrangementOf(shown);
  useTitle(title);

  function show(setup: Setup) {
    setShown(setup);
    lastEdited(game).write(setup);
    if (currentAddress().startsWith('/editor/')) rewriteAddress(editorAddress(setup));
  }

  function edit(setup: Setup) {
    setTyped(null);
    show(setup);
  }

  useEffect(() => {
    if (typed && legal) show(legal);
  }, [judged.state, judged.current]);

  const settable = typed && (legal ?? (editor.arrangementOf(typed.setup) ? typed.setup : undefined));
  const startOver = (to: Setup, icon: 'undo' | 'first', label: string) => (
    <button type="button" class="button" aria-disabled={isSame(shown, to)} onClick={() => edit(to)}>
      <Icon name={icon} />
      {label}
    </button>
  );

  return (
    <div class="page editor-page">
      <h1>{title}</h1>
      {arrangement !== null && (
        <editor.Editor
          setup={shown}
          arrangement={arrangement}
          onChange={edit}
          marks={marksOfRefusal(typed ? null : (judged.error ?? null))}
          buttons={
            <>
              {startOver(opening, 'undo', text.reset)}
              {!isSame(opening, start) && startOver(start, 'first', text.start)}
            </>
          }
        />
      )}
      <PositionField
        value={typed?.text ?? shown.position}
        onInput={(text) => setTyped({ text, setup: pastedSetup(editor, shown.ruleset, text) })}
        onSetUp={settable ? () => edit(settable) : undefined}
      />
      <Verdict game={game} judged={judged} setup={legal} />
    </div>
  );
}
