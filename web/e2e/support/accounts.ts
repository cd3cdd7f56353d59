import { expect, type Page } from '@playwright/test';

/** Makes an account through the API, and has the page open signed in to it. */
export async function signUp(page: Page, name: string): Promise<void> {
  const response = await page.request.post('/api/accounts', { data: { name, password: 'a long walk by the river' } });
  expect(response.status(), await response.text()).toBe(201);
  const { key } = (await response.json()) as { key: string };
  await page.addInitScript(
    (stored) => Object.entries(stored).forEach(([item, value]) => localStorage.setItem(item, JSON.stringify(value))),
    { 'igroteka.player': key, 'igroteka.player-account': { name, bot: false } },
  );
}
