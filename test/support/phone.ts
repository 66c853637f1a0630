import { createCanvas } from '@napi-rs/canvas';
import { onTestFinished } from 'vitest';
import { PICTURE_NAME } from '../../src/discord/screens/parts.ts';
import { WIDTH } from '../../src/pictures/art/sheet.ts';
import { heightFor } from '../../src/pictures/table/layout.ts';
import { startSandbox } from '../../src/sandbox/index.ts';
import { launchBrowser, openPage } from './browser.ts';

/** Runs in the page. It is text, because the test runner would rewrite its import. */
const MEASURE = `async (messages) => {
  const [{ drawMessage }, { directory }] = await Promise.all([import('/message.js'), import('/state.js')]);
  const articles = messages.map((message) => drawMessage({ ...message, authorId: directory.bot.id }));
  document.querySelector('[role=log]').replaceChildren(...articles);
  await Promise.all([...document.querySelectorAll('.gallery img')].map((picture) => picture.decode()));
  const wraps = ({ firstChild, lastChild }) => firstChild.offsetTop !== lastChild.offsetTop;
  return articles.map((article) => ({
    height: article.offsetHeight,
    wrapped: [...article.querySelectorAll('.row')].filter(wraps).map((row) => row.textContent),
  }));
}`;

/** The sandbox page at 390 px, which lays out panels that no bot has sent. A blank stands in for the picture. */
export async function phone() {
  const [sandbox, browser] = await Promise.all([startSandbox({}), launchBrowser()]);
  onTestFinished(() => Promise.all([browser.close(), sandbox.close()]));
  const { page } = await openPage(browser, sandbox.url, { width: 390, height: 844 });

  /** The height of each, and the rows of buttons in it that do not fit on a line. */
  async function measure(panels) {
    const body = createCanvas(WIDTH, heightFor(panels[0].picture)).toBuffer('image/png');
    await page.route('**/files/**', (route) => route.fulfill({ body }));
    const messages = panels.map(({ components, flags }, id) => ({
      ...{ id, components, flags, content: '', createdAt: 0, onlyFor: 'reader', embeds: [] },
      attachments: [{ id: 1, name: PICTURE_NAME }],
    }));
    return page.evaluate(`(${MEASURE})(${JSON.stringify(messages)})`);
  }
  return { measure };
}
