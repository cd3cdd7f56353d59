import type { ComponentChildren } from 'preact';
import { Link } from 'wouter-preact';
import type { GameModule } from '../games/game';
import './game-rows.css';

interface Props {
  game: GameModule;
  href: string;
  title: ComponentChildren;
  details: ComponentChildren;
  badge: { label: string; tone: 'urgent' | 'good' | 'plain' };
  /** A button beside the link. */
  children?: ComponentChildren;
}

/** A line in a list of games or challenges, which has the class `game-rows`. */
export function GameRow({ game, href, title, details, badge, children }: Props) {
  return (
    <li class="game-row">
      <Link href={href}>
        <span class="game-row-cover" aria-hidden="true">
          <game.Cover />
        </span>
        <span class="game-row-text">
          <bdi class="game-row-title">{title}</bdi>
          <span class="muted small">{details}</span>
        </span>
        <span class={`badge ${badge.tone}`}>{badge.label}</span>
      </Link>
      {children}
    </li>
  );
}
