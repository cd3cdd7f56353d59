import { expect, it } from 'vitest';
import { reachableOrigin } from './reach';

it.each([
  ['https://club.example', 'http://localhost:8080', 'https://club.example'],
  [null, 'http://192.168.1.5:8080', 'http://192.168.1.5:8080'],
  [null, 'http://localhost:8080', null],
  [null, 'http://127.0.0.1:8080', null],
  [null, 'http://[::1]:8080', null],
])('with the public address %s, a page at %s shares %s', (publicUrl, origin, expected) => {
  expect(reachableOrigin(publicUrl, origin)).toBe(expected);
});
