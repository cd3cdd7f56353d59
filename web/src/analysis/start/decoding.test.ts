import { expect, it } from 'vitest';
import { decode, preview } from './decoding';

const RECORD = '[White "Вера"]\r\n\r\n1. e4 {上}';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const western = (text: string) => Buffer.from(text, 'latin1');

it('reads UTF-8, or what a byte-order mark says', () => {
  const marked = `\ufeff${RECORD}`;
  for (const bytes of [Buffer.from(RECORD), Buffer.from(marked), utf16(marked), utf16(marked).swap16()]) {
    expect(decode(bytes)).toEqual({ text: RECORD });
  }
  expect(decode(new Uint8Array())).toEqual({ text: '' });
});

it.each(['\n', '\r\n', '\r'])('refuses anything else with its line, when lines end with %j', (end) => {
  expect(decode(western(`[Event "?"]${end}${end}1. e4 {le coup à jouer}${end}*`))).toEqual({ badLine: 3 });
});

it('refuses a character that is cut short, and UTF-16 that has no mark', () => {
  expect(decode(Buffer.from('1. e4\n{я').subarray(0, -1))).toEqual({ badLine: 2 });
  expect(decode(utf16('1. e4'))).toEqual({ badLine: 1 });
  expect(decode(utf16('1. e4'), 'utf-16le')).toEqual({ text: '1. e4' });
});

it('reads a chosen encoding, and previews the lines that depend on it', () => {
  const bytes = western('[Event "?"]\n1. e4 {à}');
  expect(decode(bytes, 'windows-1251')).toEqual({ text: '[Event "?"]\n1. e4 {а}' });
  expect(preview('[Event "?"]\n1. e4 {à}')).toBe('1. e4 {à}');
  expect(preview(`${'e4 '.repeat(100)}{à}`)).toContain('{à}');
});
