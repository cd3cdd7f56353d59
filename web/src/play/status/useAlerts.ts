import { useEffect, useRef } from 'preact/hooks';
import { playSound } from '../../board/sound';
import { gameOf } from '../../games';
import { useLanguage } from '../../i18n/language';
import type { Language } from '../../i18n/messages';
import { describeOutcome } from '../../i18n/outcomes';
import type { FullGame } from '../../store/games/gameStore';
import { announce } from '../../ui/announcer';
import { useTitle } from '../../ui/useTitle';
import { isMyTurn, offerToMe } from '../live/seat';
import { offerWords, statusWords } from './words';

const awaitsMe = (page: FullGame) => isMyTurn(page) && page.opponent !== 'self';

function tabTitle(page: FullGame, language: Language): string {
  const game = gameOf(page.ruleset);
  const { name } = game.words[language];
  const offer = offerToMe(page);
  if (offer) return `● ${offerWords[language].received[offer]} · ${name}`;
  if (awaitsMe(page)) return `● ${statusWords[language].yourTurn} · ${name}`;
  if (page.outcome) return `${describeOutcome(page.outcome, language, game).result} · ${name}`;
  return page.status === 'waiting' ? `${statusWords[language].waiting} · ${name}` : name;
}

/** The tab's title and the sounds, for a player who is looking elsewhere. */
export function useAlerts(page: FullGame): void {
  const language = useLanguage();
  const previous = useRef(page);
  useTitle(tabTitle(page, language));
  useEffect(() => {
    const before = previous.current;
    previous.current = page;
    if (page.outcome && !before.outcome) {
      playSound('end');
    } else if (before.status === 'waiting' && page.status === 'playing') {
      playSound('attention');
      announce(statusWords[language].joined);
    } else if (page.index < before.index) {
      playSound('move');
      announce(statusWords[language].takenBack);
    } else if (page.index > before.index) {
      playSound(awaitsMe(page) ? 'yourTurn' : 'move');
    } else if (offerToMe(page) && !offerToMe(before)) {
      playSound('attention');
    }
  }, [page]);
}
