import { useEffect, useId, useState } from 'preact/hooks';
import { useTask } from '../api/useTask';
import { sides } from '../board/sides';
import type { GameModule, Setup } from '../games/game';
import { useLanguage, useText } from '../i18n/language';
import { navigate } from '../routing/navigation';
import { StorageNotice } from '../settings/data/StorageNotice';
import { NameField } from '../settings/NameField';
import { nameToSend } from '../settings/preferences';
import { store } from '../store';
import { Dialog } from '../ui/Dialog';
import { ErrorNotice } from '../ui/ErrorNotice';
import { lazy } from '../ui/lazy';
import { Segmented } from '../ui/Segmented';
import { warmUp } from '../workers';
import { clockOf, isByLink, rememberChoices, rememberedChoices, toRequest, type Choices } from './choices';
import { ClockPicker } from './ClockPicker';
import { OpponentFields } from './OpponentFields';
import { newGameWords } from './words';
import './new-game.css';

const HostedFields = lazy(async () => (await import('./HostedFields')).HostedFields);

interface Props {
  game: GameModule;
  /** A position to play from, which also fixes the ruleset. */
  start?: Setup;
  /** Choices to open with, in place of the last game's. */
  preset?: Partial<Choices>;
  onClose: () => void;
}

interface FieldsProps {
  game: GameModule;
  choices: Choices;
  change: (some: Partial<Choices>) => void;
}

function SideField({ game, choices: { side }, change }: FieldsProps) {
  const text = useText(newGameWords);
  const sideNames = useText(game.words).sides;
  const sideOptions = sides.map((value) => ({
    value,
    label: (
      <>
        <game.SideIcon side={value} />
        {sideNames[value]}
      </>
    ),
  }));
  return (
    <Segmented<Choices['side']>
      label={text.side}
      options={[...sideOptions, { value: 'random', label: text.random }]}
      value={side}
      onChange={(value) => change({ side: value })}
    />
  );
}

function RulesetField({ game, choices: { rulesets }, change }: FieldsProps) {
  const language = useLanguage();
  const text = newGameWords[language];
  const ruleset = rulesets[game.id] ?? game.id;
  return (
    <details class="new-game-rules">
      <summary>
        <span class="field-label">{text.variant}:</span> {game.describeRuleset(ruleset, language) || text.standard}
      </summary>
      <game.RulesetPicker
        ruleset={ruleset}
        onChange={(value) => change({ rulesets: { ...rulesets, [game.id]: value } })}
      />
    </details>
  );
}

/** Asks how to play, creates the game and goes to it. */
export function NewGameDialog({ game, start, preset, onClose }: Props) {
  const text = useText(newGameWords);
  const formId = useId();
  const task = useTask();
  const [choices, setChoices] = useState({ ...rememberedChoices(), ...preset });
  const fields = { game, choices, change: (some: Partial<Choices>) => setChoices({ ...choices, ...some }) };
  const friend = choices.opponent === 'friend';
  const byLink = isByLink(choices);
  const challenged = choices.challenge.trim() !== '';

  // The rules load while the player chooses.
  useEffect(() => warmUp(), []);

  function submit(event: Event) {
    event.preventDefault();
    task.run(async () => {
      const ruleset = choices.rulesets[game.id] ?? game.id;
      const id = await store.games.create(toRequest(choices, { ruleset, ...start, name: nameToSend() }));
      rememberChoices(choices);
      onClose();
      navigate(`/game/${id}`);
    });
  }

  const invite = challenged ? text.challenge : text.invite;
  const footer = (
    <>
      <ErrorNotice error={task.error} game={game} />
      <button type="submit" form={formId} class="button primary" aria-disabled={task.busy} autofocus>
        {friend && !byLink && !choices.bot ? invite : text.start}
      </button>
    </>
  );
  return (
    <Dialog title={useText(game.words).name} onClose={onClose} footer={footer}>
      <form id={formId} class="stack" onSubmit={submit}>
        <StorageNotice />
        {start && <p class="notice">{text.fromPosition}</p>}
        <OpponentFields {...fields} />
        {choices.opponent !== 'self' && <SideField {...fields} />}
        {!byLink && (
          <ClockPicker clock={clockOf(choices)} days={friend} onChange={(clock) => fields.change({ clock })} />
        )}
        {friend && <NameField />}
        {friend && !byLink && <HostedFields choices={choices} fromStart={!start?.position} change={fields.change} />}
        {!start && <RulesetField {...fields} />}
      </form>
    </Dialog>
  );
}
