import { createHash } from 'node:crypto';
import { crc32, deflateRawSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { MAX_LINK_LENGTH, packLink, unpackLink } from './linkCodec';

const TEXT = '1. e4 {Ход конём ♞} e7 2. d4 *';
const PACKED = packLink(TEXT);

/** Packs with Node's own deflate and CRC-32, and with no limits. */
function packFreely(bytes: Uint8Array): string {
  const body = `1.${deflateRawSync(bytes).toString('base64url')}`;
  return `${body}.${crc32(body).toString(16).padStart(8, '0')}`;
}

const noise = (lines: number) =>
  Array.from({ length: lines }, (_, line) => createHash('sha256').update(String(line)).digest('hex')).join('\n');

function refusalOf(work: () => unknown): unknown {
  try {
    return work();
  } catch (error) {
    return (error as { code: string }).code;
  }
}

describe('text in a link', () => {
  it.each([TEXT, '', noise(500), 'я'.repeat(200_000)])('comes back as it went (%#)', (text) => {
    expect(packLink(text)).toMatch(/^[\w.-]+[\da-f]$/);
    expect(unpackLink(packLink(text))).toBe(text);
  });

  it('is standard deflate, base64url and CRC-32', () => {
    expect(unpackLink(packFreely(Buffer.from(TEXT)))).toBe(TEXT);
  });

  it.each([
    `${PACKED}).`,
    `${PACKED}%C2%BB`,
    `${PACKED.slice(0, 20)}\r\n ${PACKED.slice(20, 30)}%0A${PACKED.slice(30)}`,
  ])('survives wrapping and a sentence’s last mark (%#)', (received) => expect(unpackLink(received)).toBe(TEXT));

  it('is known to be cut short, wherever it was cut', () => {
    const refusals = [...PACKED].map((_, length) => refusalOf(() => unpackLink(PACKED.slice(0, length))));
    expect(new Set(refusals)).toEqual(new Set(['link-cut-short']));
  });

  it('is known to be damaged, whichever character was changed or lost', () => {
    for (let at = 2; at < PACKED.lastIndexOf('.'); at++) {
      for (const put of [PACKED[at] === 'A' ? 'B' : 'A', '', '*']) {
        expect(refusalOf(() => unpackLink(PACKED.slice(0, at) + put + PACKED.slice(at + 1)))).toBe('link-damaged');
      }
    }
  });

  it.each([
    ['link-too-new', () => unpackLink(`2${PACKED.slice(1)}`)],
    ['link-damaged', () => unpackLink(packFreely(Buffer.from([0xff, 0xfe])))],
    ['link-too-long', () => packLink(noise(1000))],
    ['link-too-long', () => unpackLink(`1.${'A'.repeat(MAX_LINK_LENGTH)}.00000000`)],
    ['link-too-long', () => unpackLink(packFreely(new Uint8Array(5_000_000)))],
  ])('is refused with %s (%#)', (code, work) => expect(refusalOf(work)).toBe(code));
});
