// The compiled code must answer as the JVM did. `TranscriptsTest.java` records the questions and the answers.
import { expect, test } from 'vitest';
import { think } from '.';
import type { Calls } from '../wire';
import { toRefusal } from '../wire/refusal';
import type { Answer } from './protocol';

interface Entry extends Answer {
  call: keyof Calls;
  request: never;
}

const transcripts = Object.entries(
  import.meta.glob<string>('../../../wire/target/transcripts/*.json', { query: '?raw', import: 'default' }),
).map(([path, load]) => ({ name: path.replace(/.*\/|\.json$/g, ''), load }));

async function answer({ call, request }: Entry, game?: string): Promise<Answer> {
  try {
    return { reply: await think(call, request, { game }), refusal: null };
  } catch (error) {
    const { code, detail, cells } = toRefusal(error);
    return { reply: null, refusal: { code, detail, cells } };
  }
}

test('the JVM has recorded its answers', () => {
  expect(transcripts, 'run the tests of the wire module first').not.toEqual([]);
});

test.each(transcripts)('$name', { timeout: 600_000 }, async ({ name, load }) => {
  const { entries } = JSON.parse(await load()) as { entries: Entry[] };
  // Only a search may need a network, so no other transcript is given one.
  const game = /(.*)-bench/.exec(name)?.[1];
  for (const entry of entries) {
    const { call, request, reply, refusal } = entry;
    expect.soft(await answer(entry, game), `${call} ${JSON.stringify(request)}`).toEqual({ reply, refusal });
  }
});
