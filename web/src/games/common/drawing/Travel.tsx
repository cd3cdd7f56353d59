import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Move } from '../../../wire';
import { between, type Point, translate } from './geometry';
import { durationOf } from './playback';

const HOP_SCALE = 1.35;
const ALOFT_SCALE = 2.6;

/** A slide stays on the ground and a hop rises between points; the rest are for a piece that comes or goes. */
export type Gait = 'slide' | 'hop' | 'land' | 'fly' | 'fade';

function keyframes(route: readonly Point[], end: Point, gait: Gait): Keyframe[] {
  const at = ({ x, y }: Point, scale = 1) => ({
    transform: `translate(${x - end.x}px, ${y - end.y}px) scale(${scale})`,
  });
  const ground = { ...at(end), opacity: 1 };
  const aloft = { ...at(end, ALOFT_SCALE), opacity: 0 };
  switch (gait) {
    case 'slide':
      return route.map((point) => at(point));
    case 'hop':
      return route.flatMap((point, index) => {
        const next = route[index + 1];
        return next ? [at(point), at(between(point, next), HOP_SCALE)] : [at(point)];
      });
    case 'land':
      return [aloft, ground];
    case 'fly':
      return [ground, aloft];
    case 'fade':
      return [ground, ground, { ...ground, opacity: 0 }];
  }
}

interface TravelProps {
  /** The animation runs once for each move. */
  move: Move;
  route: readonly Point[];
  gait: Gait;
  children: ComponentChildren;
}

/** Draws a piece at the end of a route, and brings it there. */
export function Travel({ move, route, gait, children }: TravelProps) {
  const piece = useRef<SVGGElement>(null);
  const end = route.at(-1) ?? { x: 0, y: 0 };
  useLayoutEffect(() => {
    const timing = { duration: durationOf(move), easing: 'ease-in-out', fill: 'forwards' } as const;
    const animation = piece.current?.animate(keyframes(route, end, gait), timing);
    return () => animation?.cancel();
  }, [move]);
  return (
    <g transform={translate(end)} data-travelling>
      <g ref={piece}>{children}</g>
    </g>
  );
}
