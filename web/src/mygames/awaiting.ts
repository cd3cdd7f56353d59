import { signal } from '@preact/signals';
import type { AwaitingGamesGame } from '../wire';

/** The games that wait for this player. The header keeps it fresh, and the lists read it. */
export const awaiting = signal<AwaitingGamesGame[]>([]);

/** A challenge is answered on its invitation's page. */
export const addressOf = ({ id, reason }: AwaitingGamesGame) => `/${reason === 'challenged' ? 'join' : 'game'}/${id}`;
