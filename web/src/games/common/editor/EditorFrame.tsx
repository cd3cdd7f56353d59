import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { useText } from '../../../i18n/language';
import { messages } from '../../../i18n/messages';
import { Icon } from '../../../ui/Icon';
import { Segmented } from '../../../ui/Segmented';
import type { Side } from '../../../wire';
import { labelled } from '../options/controls';
import './editor.css';

const editorWords = messages(
  { palette: 'What to place', erase: 'Erase', toAct: 'To move', clear: 'Clear' },
  { palette: 'Что ставить', erase: 'Стереть', toAct: 'Чей ход', clear: 'Очистить' },
);

export const ERASER = 'erase';

export interface Tool {
  id: string;
  name: string;
  icon: ComponentChildren;
  /** How many more may be placed, where that is limited. */
  left?: number;
}

interface EditorFrameProps {
  board: ComponentChildren;
  /** The palette, row by row. The eraser is added to the last. */
  tools: readonly (readonly Tool[])[];
  tool: string;
  onTool: (tool: string) => void;
  /** How the present tool is used. */
  hint: string;
  sides: Record<Side, string>;
  toAct: Side;
  onToAct: (side: Side) => void;
  onClear: () => void;
  /** The page's buttons. */
  buttons: ComponentChildren;
  /** The game's own controls. */
  children?: ComponentChildren;
}

function Palette({ tools, tool, onTool, hint }: Pick<EditorFrameProps, 'tools' | 'tool' | 'onTool' | 'hint'>) {
  const text = useText(editorWords);
  const group = useId();
  const eraser: Tool = { id: ERASER, name: text.erase, icon: <Icon name="trash" /> };
  const rows = [...tools.slice(0, -1), [...(tools.at(-1) ?? []), eraser]];
  return (
    <fieldset class="field">
      <legend class="visually-hidden">{text.palette}</legend>
      {rows.map((row) => (
        <div key={row[0]?.id} class="palette" style={{ '--columns': Math.max(...rows.map(({ length }) => length)) }}>
          {row.map(({ id, name, icon, left }) => (
            <label key={id} title={name} data-spent={left === 0 || undefined}>
              <input
                type="radio"
                class="covering-input"
                name={group}
                aria-label={name}
                data-tool={id}
                checked={id === tool}
                onChange={() => onTool(id)}
              />
              {icon}
              {left !== undefined && left > 1 && <small>{left}</small>}
            </label>
          ))}
        </div>
      ))}
      <p class="palette-hint muted small">
        <b>{rows.flat().find(({ id }) => id === tool)?.name}.</b> {hint}
      </p>
    </fieldset>
  );
}

/** What every game's editor has: a board, a palette, the side to move, and ways to start again. */
export function EditorFrame(props: EditorFrameProps) {
  const text = useText(editorWords);
  return (
    <div class="position-editor">
      <div class="position-editor-board">{props.board}</div>
      <div class="position-editor-controls stack">
        <Palette {...props} />
        <Segmented label={text.toAct} options={labelled(props.sides)} value={props.toAct} onChange={props.onToAct} />
        <div class="row">
          <button type="button" class="button" onClick={props.onClear}>
            <Icon name="close" />
            {text.clear}
          </button>
          {props.buttons}
        </div>
        {props.children}
      </div>
    </div>
  );
}
