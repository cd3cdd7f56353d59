import { expect, test } from 'vitest';
import { onwardAddress } from './onward';
import { isWeak } from './weakPassword';

test('signing in leads on only to this site', () => {
  expect(onwardAddress(encodeURIComponent('/join/abc#secret'))).toBe('/join/abc#secret');
  for (const fragment of ['', '//example.org', '/\\example.org', '/%09/example.org', 'https://example.org', '%']) {
    expect(onwardAddress(fragment)).toBe('/');
  }
});

test('a password that would be guessed early is called weak', () => {
  for (const weak of ['12345678', 'Password1!', 'qwerty123', 'aaaaaaaaaaaa', 'Маша2011', 'пароль123']) {
    expect(isWeak(weak, 'маша'), weak).toBe(true);
  }
  expect(isWeak('пчела идёт на север', 'маша')).toBe(false);
});
