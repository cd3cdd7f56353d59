import { describe, expect, it } from 'vitest';
import { CELL, distance } from '../../common/drawing/geometry';
import { adjust, boundsOf, fit, toScreen, toTable } from '../drawing/camera';
import { centreOf, fringe, neighbours, referenceTo } from '../position/hex';
import { sketch } from '../position/sketch';
import { arrange } from './trays';

describe('hexagons', () => {
  it('lie one width from each neighbour', () => {
    for (const cell of neighbours('-2,5')) expect(distance(centreOf('-2,5'), centreOf(cell))).toBeCloseTo(CELL);
  });

  it('are written as the notation says', () => {
    const cells = ['1,-1', '1,0', '0,1', '-1,1', '-1,0', '0,-1', '0,0', '2,0'];
    const written = cells.map((cell) => referenceTo(cell, (at) => (at === '0,0' ? 'wA1' : undefined)));
    expect(written).toEqual(['wA1/', 'wA1-', 'wA1\\', '/wA1', '-wA1', '\\wA1', 'wA1', null]);
  });

  it('have a fringe, which on an empty table is the origin', () => {
    expect(fringe([])).toEqual(['0,0']);
    expect(fringe(['0,0', '1,0'])).toHaveLength(8);
  });
});

describe('the camera', () => {
  const box = { x: 0, y: 45, width: 360, height: 270 };

  it.each([
    ['east', (step: number) => `${step + 500},-900`],
    ['south-east', (step: number) => `7,${step}`],
    ['north-east', (step: number) => `${step},${-step}`],
  ])('fits the longest hive, running %s, on a phone', (_, cellAt) => {
    const hive = Array.from({ length: 28 }, (_, step) => cellAt(step));
    const cells = [...hive, ...fringe(hive)];
    const camera = fit(cells, box);
    const bounds = boundsOf(cells);
    const corner = toScreen(camera, bounds);
    expect(corner.x).toBeGreaterThanOrEqual(box.x);
    expect(corner.y).toBeGreaterThanOrEqual(box.y);
    expect(corner.x + bounds.width * camera.scale).toBeLessThanOrEqual(box.x + box.width);
    expect(corner.y + bounds.height * camera.scale).toBeLessThanOrEqual(box.y + box.height);
  });

  it('keeps what is pinched under the fingers, even at the limit of zoom', () => {
    const camera = fit(['0,0'], box);
    const held = toTable(camera, { x: 50, y: 80 });
    for (const factor of [0.001, 1.5, 1000]) {
      const shown = toScreen(adjust(camera, factor, { x: 50, y: 80 }, { x: 90, y: 60 }), held);
      expect(distance(shown, { x: 90, y: 60 })).toBeCloseTo(0);
    }
  });
});

describe('the hands', () => {
  const hands = { first: ['wA3', 'wA2', 'wS1', 'wB1', 'wG1', 'wM', 'wL', 'wP'], second: ['bQ'] };
  const board = { stacks: sketch('wQ@0,0'), hands, carries: [], frozen: null, mustPlaceQueen: false, stuck: {} };

  it('offer the lowest-numbered piece of a kind, and keep a slot for a kind that is spent', () => {
    const { slots } = arrange({ x: 0, y: 0, width: 360, height: 360 }, board, 'first').near;
    expect(slots.find(({ kind }) => kind === 'A')).toMatchObject({ cell: 'hand:wA2', count: 2 });
    expect(slots.find(({ kind }) => kind === 'Q')).toMatchObject({ count: 0 });
  });

  it('hold eight kinds on a phone, with the viewer’s at the bottom', () => {
    const { near, far } = arrange({ x: 0, y: 0, width: 360, height: 360 }, board, 'second');
    expect([near.side, near.box.y + near.box.height, far.box.y]).toEqual(['second', 360, 0]);
    expect(near.slots.map(({ at }) => at.x).filter((x) => x > 20 && x < 340)).toHaveLength(8);
  });

  it('stand at the sides of a wide box', () => {
    expect(arrange({ x: 0, y: 0, width: 800, height: 300 }, board, 'first').table).toMatchObject({ y: 0, height: 300 });
  });
});
