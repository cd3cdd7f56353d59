import { expect, test } from 'vitest';
import { describeMoment, describeRecordDate } from './time';

test('what happened under a minute ago is in the past', () => {
  expect(describeMoment(0, 'ru', 59_000)).toBe('только что');
  expect(describeMoment(0, 'en', 59_000)).toBe('just now');
});

test('a record’s date is written as the language writes it', () => {
  expect(describeRecordDate('2023.01.16', 'ru')).toBe('16.01.2023');
  expect(describeRecordDate('2023.01.16', 'en')).toBe('Jan 16, 2023');
});

test.each(['2023.??.??', '2023.01', '2023', '2023.02.30', 'spring 2023'])('the date %s is left alone', (date) => {
  expect(describeRecordDate(date, 'ru')).toBe(date);
});
