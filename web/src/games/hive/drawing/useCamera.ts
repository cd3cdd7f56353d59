import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { between, distance, type Point } from '../../common/drawing/geometry';
import { cellUnder, DRAG_THRESHOLD } from '../../common/input/usePointer';
import type { Cell } from '../../view';
import { pieceInHand } from '../position/pieces';
import { adjust, type Box, type Camera, fit, middleOf, shows } from './camera';

const ZOOM_PER_WHEEL_PIXEL = 0.0015;
/** A pinch on a touchpad arrives as a wheel with Control held, in much smaller steps. */
const ZOOM_PER_PINCH_PIXEL = 0.01;
const PIXELS_PER_LINE = 30;

/** An element's box, which is empty until it has been laid out. */
export function useBox(element: RefObject<HTMLElement>): Box {
  const [box, setBox] = useState<Box>({ x: 0, y: 0, width: 0, height: 0 });
  useLayoutEffect(() => {
    const measured = element.current;
    if (!measured) return undefined;
    const measure = () => setBox({ x: 0, y: 0, width: measured.clientWidth, height: measured.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(measured);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return box;
}

function pointIn(element: Element, event: MouseEvent): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** A view that fits the cells into the box until the player pans, pinches or turns the wheel. */
export function useCamera(cells: readonly Cell[], box: Box, canDrag: (cell: Cell) => boolean) {
  const [chosen, setChosen] = useState<Camera | null>(null);
  const gesture = useRef({ fingers: new Map<number, Point>(), panning: false, carrying: false }).current;
  const fitted = fit(cells, box);
  const camera = chosen ?? fitted;
  const change = (factor: number, from: Point, to?: Point) =>
    setChosen((now) => adjust(now ?? fitted, factor, from, to));
  const lift = (event: PointerEvent) => gesture.fingers.delete(event.pointerId);

  const handlers: JSX.HTMLAttributes<HTMLDivElement> = {
    onPointerDown(event) {
      if (event.isPrimary) gesture.fingers.clear();
      const cell = cellUnder(event.target);
      gesture.panning = !event.isPrimary;
      gesture.carrying = event.isPrimary && cell !== null && (canDrag(cell) || pieceInHand(cell) !== undefined);
      if (event.button === 0) gesture.fingers.set(event.pointerId, pointIn(event.currentTarget, event));
    },
    onPointerMove(event) {
      const was = gesture.fingers.get(event.pointerId);
      const now = pointIn(event.currentTarget, event);
      if (!was || event.buttons === 0) return;
      gesture.panning ||= !gesture.carrying && distance(was, now) > DRAG_THRESHOLD;
      if (!gesture.panning) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      gesture.fingers.set(event.pointerId, now);
      const other = [...gesture.fingers.values()].find((finger) => finger !== now);
      if (other) change(distance(now, other) / (distance(was, other) || 1), between(was, other), between(now, other));
      else change(1, was, now);
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    onClickCapture(event) {
      if (gesture.panning && event.detail > 0) event.stopPropagation();
    },
    onWheel(event) {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
      const rate = event.ctrlKey ? ZOOM_PER_PINCH_PIXEL : ZOOM_PER_WHEEL_PIXEL;
      change(Math.exp(-pixels * rate), pointIn(event.currentTarget, event));
    },
  };

  return {
    camera,
    isFitted: chosen === null,
    handlers,
    zoom: (factor: number) => change(factor, middleOf(box)),
    refit: () => setChosen(null),
    /** Gives up the player's view if it hides this cell. */
    reveal: (cell: Cell | null | undefined) => {
      if (cell && !shows(camera, box, cell)) setChosen(null);
    },
  };
}

export type CameraControl = ReturnType<typeof useCamera>;
