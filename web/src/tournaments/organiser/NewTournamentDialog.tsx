import { useId, useState } from 'preact/hooks';
import { useTask } from '../../api/useTask';
import { gameOf, games } from '../../games';
import { useLanguage, useText } from '../../i18n/language';
import { ClockPicker } from '../../newgame/ClockPicker';
import { navigate } from '../../routing/navigation';
import { Dialog } from '../../ui/Dialog';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { Segmented } from '../../ui/Segmented';
import { Switch } from '../../ui/Switch';
import type { TournamentSettings } from '../../wire';
import { createTournament, tournamentAddress } from '../api';
import { tournamentWords } from '../words';
import { organiserWords } from './words';

const MAX_ROUNDS = 30;
const SYSTEMS = ['swiss', 'round-robin'] as const;

const DEFAULTS: TournamentSettings = {
  name: '',
  ruleset: 'hive',
  system: 'swiss',
  rounds: 5,
  clock: { initialSeconds: 600, incrementSeconds: 5, daysPerTurn: null },
  rated: false,
  gamesPerPairing: 1,
  overTheBoard: false,
  listed: false,
};

interface FieldsProps {
  settings: TournamentSettings;
  change: (some: Partial<TournamentSettings>) => void;
}

function GameFields({ settings: { ruleset }, change }: FieldsProps) {
  const language = useLanguage();
  const text = organiserWords[language];
  const game = gameOf(ruleset);
  return (
    <>
      <Segmented
        label={text.game}
        options={games.map(({ id, words }) => ({ value: id, label: words[language].name }))}
        value={game.id}
        onChange={(id) => change({ ruleset: id, gamesPerPairing: gameOf(id).unevenSides ? 2 : 1 })}
      />
      <details>
        <summary>
          <span class="field-label">{text.rules}:</span> {game.describeRuleset(ruleset, language) || text.standard}
        </summary>
        <game.RulesetPicker ruleset={ruleset} onChange={(value) => change({ ruleset: value })} />
      </details>
    </>
  );
}

function SystemFields({ settings: { system, rounds, ruleset, gamesPerPairing }, change }: FieldsProps) {
  const text = useText(organiserWords);
  const { systems } = useText(tournamentWords);
  return (
    <>
      <Segmented
        label={text.system}
        options={SYSTEMS.map((value) => ({ value, label: systems[value] }))}
        value={system}
        onChange={(value) => change({ system: value })}
      />
      <p class="muted small">{text.systemHints[system]}</p>
      {system === 'swiss' && (
        <label class="field">
          <span class="field-label">{text.rounds}</span>
          <input
            class="input"
            type="number"
            inputMode="numeric"
            required
            min={1}
            max={MAX_ROUNDS}
            value={rounds ?? ''}
            onInput={({ currentTarget: { value } }) => change({ rounds: value === '' ? null : Number(value) })}
          />
        </label>
      )}
      <Switch
        label={text.twoGames}
        hint={gameOf(ruleset).unevenSides ? text.twoGamesAdvised : text.twoGamesHint}
        checked={gamesPerPairing === 2}
        onChange={(two) => change({ gamesPerPairing: two ? 2 : 1 })}
      />
    </>
  );
}

export function NewTournamentDialog({ onClose }: { onClose: () => void }) {
  const text = useText(organiserWords);
  const formId = useId();
  const task = useTask();
  const [settings, setSettings] = useState(DEFAULTS);
  const change = (some: Partial<TournamentSettings>) => setSettings({ ...settings, ...some });
  const { name, clock, rated, overTheBoard, listed } = settings;

  function submit(event: Event) {
    event.preventDefault();
    task.run(async () => {
      const { id } = await createTournament({ ...settings, ...(overTheBoard && { rated: false, clock: null }) });
      navigate(tournamentAddress(id));
    });
  }

  const footer = (
    <>
      <ErrorNotice error={task.error} />
      <button type="submit" form={formId} class="button primary" aria-disabled={task.busy}>
        {text.create}
      </button>
    </>
  );
  return (
    <Dialog title={useText(tournamentWords).newTournament} onClose={onClose} footer={footer}>
      <form id={formId} class="stack" onSubmit={submit}>
        <label class="field">
          <span class="field-label">{text.name}</span>
          <input
            class="input"
            required
            maxLength={80}
            autofocus
            value={name}
            onInput={(event) => change({ name: event.currentTarget.value })}
          />
        </label>
        <GameFields settings={settings} change={change} />
        <SystemFields settings={settings} change={change} />
        <Switch
          label={text.overTheBoard}
          hint={text.overTheBoardHint}
          checked={overTheBoard}
          onChange={(value) => change({ overTheBoard: value })}
        />
        {!overTheBoard && (
          <>
            <ClockPicker clock={clock} onChange={(value) => change({ clock: value })} />
            <Switch
              label={text.rated}
              hint={text.ratedHint}
              checked={rated}
              onChange={(value) => change({ rated: value })}
            />
          </>
        )}
        <Switch
          label={text.listed}
          hint={text.listedHint}
          checked={listed}
          onChange={(value) => change({ listed: value })}
        />
      </form>
    </Dialog>
  );
}
