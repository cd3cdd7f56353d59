import { useState } from 'preact/hooks';
import { sides } from '../board/sides';
import type { GameModule } from '../games/game';
import { useLanguage } from '../i18n/language';
import { navigate } from '../routing/navigation';
import { Icon } from '../ui/Icon';
import { addressOf, type Terms } from './terms';
import { archiveWords } from './words';

const FIELDS = [
  ['player', { type: 'search', maxLength: 80, autocapitalize: 'off', spellcheck: false }],
  ['opponent', { type: 'search', maxLength: 80, autocapitalize: 'off', spellcheck: false }],
  ['from', { type: 'date', max: '9999-12-31' }],
  ['to', { type: 'date', max: '9999-12-31' }],
] as const;

export function SearchForm({ game, terms }: { game: GameModule; terms: Terms }) {
  const language = useLanguage();
  const text = archiveWords[language];
  const [typed, setTyped] = useState(terms);
  const labels = { ...text.results, ...game.words[language].wins };
  const results = [
    '',
    ...(typed.player?.trim() ? (['won', 'lost'] as const) : []),
    ...sides,
    'draw',
    'unknown',
  ] as const;
  const result = results.find((offered) => offered === typed.result) ?? '';

  function onSubmit(event: Event) {
    event.preventDefault();
    navigate(addressOf({ ...typed, result, after: '' }));
  }

  return (
    <form class="card archive-form" role="search" onSubmit={onSubmit}>
      {FIELDS.map(([name, attributes]) => (
        <label key={name} class="field">
          <span class="field-label">{text[name]}</span>
          <input
            class="input"
            {...attributes}
            value={typed[name] ?? ''}
            onInput={({ currentTarget: { value } }) => setTyped((old) => ({ ...old, [name]: value }))}
          />
        </label>
      ))}
      <label class="field">
        <span class="field-label">{text.result}</span>
        <select
          class="input"
          value={result}
          onChange={({ currentTarget: { value } }) => setTyped((old) => ({ ...old, result: value }))}
        >
          {results.map((value) => (
            <option key={value} value={value}>
              {labels[value]}
            </option>
          ))}
        </select>
      </label>
      <button type="submit" class="button primary">
        <Icon name="search" />
        {text.search}
      </button>
    </form>
  );
}
