import { expect, test } from 'vitest';
import { fromHash, parseAddress, toHash } from './address';

test('an address has a path, a query and a fragment', () => {
  expect(parseAddress('/editor/hive?ruleset=hive%3Amlp&position=a+b#x?y#z')).toEqual({
    path: '/editor/hive',
    query: { ruleset: 'hive:mlp', position: 'a b' },
    fragment: 'x?y#z',
    url: '/editor/hive?ruleset=hive%3Amlp&position=a+b',
  });
});

test.each(['/', '/games', '/device#a-b_c', '/editor/dao?position=a%2Fb~c#pay~load'])(
  '%s survives the trip through a URL',
  (address) => {
    const { hash } = new URL(toHash(address), 'https://example.org/any/path/');
    expect(hash.lastIndexOf('#')).toBe(0);
    expect(parseAddress(fromHash(hash))).toMatchObject({ ...parseAddress(address), url: expect.any(String) });
  },
);

test('a hash typed by hand is understood', () => {
  expect(['', '#', '#games', '#/device#key'].map(fromHash)).toEqual(['/', '/', '/games', '/device#key']);
});
