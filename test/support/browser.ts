import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';

const CANDIDATES = [
  process.env.CHROME_PATH,
  '/usr/bin/chromium',
  '/usr/bin/chromium-browser',
  '/usr/bin/google-chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  chromium.executablePath(),
];

const executablePath = CANDIDATES.find((path) => path && existsSync(path));

/** For `describe.skipIf(!hasBrowser)`. */
export const hasBrowser = executablePath !== undefined;
if (!hasBrowser)
  console.warn('No Chromium or Chrome was found (set CHROME_PATH): the page tests are skipped.');

export const launchBrowser = () => chromium.launch({ executablePath });

/** The sandbox page in a fresh profile, once connected. `errors` collects what its scripts throw. */
export async function openPage(browser, url, { width = 1100, height = 800, ...options } = {}) {
  const page = await browser.newPage({ viewport: { width, height }, colorScheme: 'dark', ...options });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(url);
  await page.getByRole('button', { name: 'Play as Ana' }).waitFor();
  page.setDefaultTimeout(10_000);
  const line = page.getByRole('textbox', { name: 'Message', exact: true });
  const messages = page.getByRole('log');
  return {
    page,
    errors,
    line,
    messages,
    async type(text) {
      await line.fill(text);
      await line.press('Enter');
    },
    playAs: (name) => page.getByRole('button', { name: `Play as ${name}`, exact: true }).click(),
    /** "#crew", or "Direct messages". */
    async goTo(name) {
      const drawer = page.getByRole('button', { name: 'Show channels' });
      if (await drawer.isVisible()) await drawer.click();
      await page
        .getByRole('navigation', { name: 'Channels' })
        .getByRole('button', { name, exact: true })
        .click();
    },
    /** Presses the newest enabled button of that name, and waits for the bot's answer. */
    async press(name) {
      await messages.getByRole('button', { name, exact: true, disabled: false }).last().click();
      await messages.locator('[aria-busy]').waitFor({ state: 'detached' });
    },
    async choose(menu, option) {
      await page.getByRole('combobox', { name: menu, exact: true }).last().click();
      await page.getByRole('option', { name: option, exact: true }).click();
    },
  };
}
