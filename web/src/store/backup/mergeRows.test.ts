import { expect, test } from 'vitest';
import { mergeRows } from './mergeRows';

interface Row {
  id: string;
  work: string;
}

const continues = (later: Row, earlier: Row) => later.work.startsWith(earlier.work);

function restore(kept: Row[], restored: Row[]): Row[] {
  const rows = [...kept, ...mergeRows(kept, restored, continues).rows];
  return [...new Map(rows.map((row) => [row.id, row])).values()];
}

const game = (work: string, id = 'g') => ({ id, work });

test('the later state of a row wins, whichever side has it', () => {
  expect(restore([game('ab')], [game('abc'), game('x', 'h')])).toEqual([game('abc'), game('x', 'h')]);
  expect(restore([game('abc')], [game('ab')])).toEqual([game('abc')]);
});

test('rows that went different ways are both kept, and the copy goes on following its device', () => {
  expect(mergeRows([game('ab')], [game('ax')], continues)).toEqual({ rows: [game('ax', 'g_copy2')], copies: 1 });
  expect(restore([game('ab'), game('ax', 'g_copy2')], [game('axy')])).toEqual([game('ab'), game('axy', 'g_copy2')]);
});

test('backups passed to and fro between three devices double nothing', () => {
  let [phone, laptop, tablet] = [[game('ab')], [game('ax')], [game('ay')]];
  for (let round = 0; round < 3; round++) {
    phone = restore(phone, laptop);
    tablet = restore(tablet, phone);
    laptop = restore(laptop, tablet);
  }
  for (const device of [phone, laptop, tablet])
    expect(device.map(({ work }) => work).sort()).toEqual(['ab', 'ax', 'ay']);
});
