import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import type { Browser, Page } from 'playwright-core';
import { COMMAND } from '../../scripts/paths';
import { launchChromium } from '../editor/code-server';
import { Folder } from '../protocol/folder';

const MARKUP = '<script>document.title = "ran"</script> <img src="picture.png"> &amp; </div></style><!--';

const CHAPTERS = {
  'chapter 10.txt': 'Elizabeth slept, and she dreamt of London.',
  'chapter 2.txt': `Tom thanked Lizzy when she left.\n\nThe sign said ${MARKUP} and nothing more.\n\nThe "odd" <b>dog</b> barked, and it ran off.`,
  'chapter 1 & \'<b>\'.txt': 'Elizabeth Bennet smiled at Tom. He waved.',
};

suite('the report, in a browser', () => {
  const folder = new Folder();
  let browser: Browser;
  let page: Page;
  let requested: string[];

  suiteSetup(async () => browser = await launchChromium());
  suiteTeardown(() => browser.close());

  setup(async () => {
    folder.save(CHAPTERS);
    const command = [COMMAND, 'resolve', '--engine', 'fast', '--format', 'html', ...Object.keys(CHAPTERS)];
    folder.save({ 'report.html': spawnSync(process.execPath, command, { cwd: folder.path }).stdout });
    page = await browser.newPage();
    requested = [];
    page.on('request', (request) => requested.push(request.url()));
    await page.goto(folder.uriOf('report.html'));
  });

  function styleOf(selector: string, pseudoElement?: string): Promise<Record<string, string>[]> {
    return page.locator(selector).evaluateAll((elements, pseudo) => elements.map((element) => {
      const { color, backgroundColor, textDecorationColor, content } = element.ownerDocument.defaultView.getComputedStyle(element, pseudo);
      return { color, backgroundColor, textDecorationColor, content };
    }), pseudoElement);
  }

  /** As WCAG defines it. */
  function contrastOf(...colours: string[]): number {
    const [darker, lighter] = colours.map((colour) => {
      const [red, green, blue] = colour.match(/[\d.]+/g)!.map((part) => ((Number(part) / 255 + 0.055) / 1.055) ** 2.4);
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    }).sort((a, b) => a - b);
    return lighter / darker;
  }

  test('loads nothing but itself', () => {
    assert.deepEqual(requested, [page.url()]);
  });

  test('shows the files in order, with their names and words as they were typed', async () => {
    assert.deepEqual(await page.locator('h3').allTextContents(), Object.keys(CHAPTERS).reverse());
    assert.deepEqual(await page.locator('.text').allTextContents(), Object.values(CHAPTERS).reverse());
    assert.equal(await page.locator('script, img, b').count(), 0);
  });

  test('charts who is in which chapter, and leads there', async () => {
    const dots = (name: string) => page.locator('.chart tbody tr', { hasText: name }).locator('td')
      .evaluateAll((cells) => cells.map((cell) => cell.firstElementChild?.ariaLabel ?? ''));
    assert.deepEqual(await dots('Elizabeth Bennet'), ['1 mention', '2 mentions', '2 mentions']);
    assert.deepEqual(await dots('Tom'), ['2 mentions', '1 mention', '']);
    await page.getByRole('link', { name: 'chapter 10.txt' }).click();
    assert.equal(await page.locator(':target h3').textContent(), 'chapter 10.txt');
  });

  test('marks a character alike in every file, by colour and by number', async () => {
    const elizabeth = '.text [title="Elizabeth Bennet"]';
    assert.deepEqual(await page.locator(elizabeth).allTextContents(), ['Elizabeth Bennet', 'Lizzy', 'she', 'Elizabeth', 'she']);
    assert.deepEqual(new Set((await styleOf(elizabeth, '::after')).map(({ content }) => content)), new Set(['"1"']));
    assert.equal(new Set((await styleOf(elizabeth)).map(({ backgroundColor }) => backgroundColor)).size, 1);
    assert.equal(new Set((await styleOf(`${elizabeth}, .text [title="Tom"]`)).map(({ backgroundColor }) => backgroundColor)).size, 2);
  });

  for (const colorScheme of ['light', 'dark'] as const) {
    test(`is legible in ${colorScheme} mode`, async () => {
      await page.emulateMedia({ colorScheme });
      const [{ backgroundColor: paper }] = await styleOf('body');
      assert.equal(contrastOf(paper, 'rgb(255, 255, 255)') < 2, colorScheme === 'light');
      for (const { color } of await styleOf('.text, .note')) assert.ok(contrastOf(color, paper) >= 4.5, color);
      for (const { textDecorationColor } of await styleOf('[data-tag]')) assert.ok(contrastOf(textDecorationColor, paper) >= 3, textDecorationColor);
    });
  }

  test('singles out a character whose name is clicked, until everyone is shown again', async () => {
    const underlined = async () => (await styleOf('.text [data-tag]')).filter(({ textDecorationColor }) => !textDecorationColor.endsWith(', 0)')).length;
    const all = await underlined();
    await page.locator('.chart label', { hasText: 'Tom' }).click();
    assert.equal(await underlined(), 3);
    await page.getByText('Show everyone').click();
    assert.equal(await underlined(), all);
  });
});
