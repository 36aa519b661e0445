"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { ringcheck, setUp } = require("./support");

const SAMPLES = path.join(__dirname, "../../samples");
const TITLE = JSON.parse(fs.readFileSync(path.join(SAMPLES, "title-slide-crossfade.elements.json"), "utf8"));

async function openReport(t, files, flags) {
  const { page, scratch } = await setUp(t, {
    viewport: { width: 1200, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  for (const [name, sample] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(scratch, name)), { recursive: true });
    fs.copyFileSync(path.join(SAMPLES, sample), path.join(scratch, name));
  }
  const results = ringcheck(scratch, `. ${flags} --html report.html`);
  page.on("pageerror", assert.ifError);
  await page.goto(pathToFileURL(path.join(scratch, "report.html")).href);
  return { page, scratch, results };
}

/** Drags between two pixels of the recording, which is centred in its box. */
async function drag(screen, { width, height }, start, end) {
  await screen.scrollIntoViewIfNeeded();
  const box = await screen.boundingBox();
  const zoom = Math.min((box.width - 2) / width, (box.height - 2) / height);
  const { mouse } = screen.page();
  const moveTo = ([x, y]) =>
    mouse.move(box.x + box.width / 2 + (x - width / 2) * zoom, box.y + box.height / 2 + (y - height / 2) * zoom);
  await moveTo(start);
  await mouse.down();
  await moveTo(end);
  await mouse.up();
}

async function copy(page, what) {
  await page.getByRole("button", { name: `Copy the ${what}` }).click();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("the flag and the file that are picked catch a fake that was missed", async (t) => {
  // Rectangles of the wrong place: the report must still offer the screen before and after.
  const files = { "open.mp4": "title-slide-crossfade.mp4" };
  const { page, scratch, results } = await openReport(t, files, "--element 0,0,4,4:0,0,8,8");
  assert.equal(results.code, 3);
  const size = results.recordings[0];
  const scale = size.width / (TITLE.screen?.width ?? size.width);
  const corners = ({ x, y, width, height }) =>
    [[x, y], [x + width, y + height]].map((point) => point.map((n) => n * scale));
  const [from, to] = [TITLE.elements[0].from, TITLE.elements[0].to].map(corners);
  const screens = page.locator(".picker .screen");
  const shown = await screens.locator(".shown image").evaluateAll((all) => all.map((image) => image.href.baseVal));
  assert.equal(new Set(shown).size, 2);

  assert.ok(await page.getByRole("button", { name: "Copy the flag" }).isDisabled());
  await drag(screens.nth(1), size, to[1], to[0]);
  assert.match(await copy(page, "flag"), /^--element hero=at:[\d,]+$/);
  await drag(screens.nth(0), size, from[0], from[1]);
  await page.getByLabel("It comes or goes").check();
  assert.deepEqual(Object.keys(JSON.parse(await copy(page, "file")).elements[0]), ["name", "at"]);
  await page.getByLabel("It comes or goes").uncheck();
  await drag(screens.nth(0), size, [5, 5], [6, 6]);
  const name = `--the "cook's" $title`;
  await page.getByLabel("Name").fill(name);

  const file = await copy(page, "file");
  const picked = JSON.parse(file).elements[0];
  const edgesPx = [picked.from, picked.to].flatMap(({ x, y, width, height }) => [x, y, x + width, y + height]);
  [from, to].flat(2).forEach((wanted, index) => assert.ok(Math.abs(edgesPx[index] - wanted) <= 3, file));

  const verdicts = (run) => run.recordings[0].transitions.map(({ element, verdict }) => [element, verdict]);
  assert.deepEqual(verdicts(ringcheck(scratch, `open.mp4 ${await copy(page, "flag")}`)), [[name, "slide-crossfade"]]);
  fs.writeFileSync(path.join(scratch, await page.locator(".copyable code").textContent()), file);
  assert.deepEqual(verdicts(ringcheck(scratch, "open.mp4")), [[name, "slide-crossfade"]]);
});

test("a recording that guards nothing is shown, and leads to a picker that keeps within the picture", async (t) => {
  const files = { "good.mp4": "scale.mp4", "ProfileTests/testOpensTheDetailPageFromTheList.mp4": "cut.mp4" };
  const { page, results } = await openReport(t, files, "--skip-empty --min-size 1000");
  assert.ok(await page.getByText("2 recordings guard nothing.").isVisible());
  const brokenWords = await page.locator("td").evaluateAll((cells) =>
    cells.flatMap((cell) => {
      const broken = [];
      const walker = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT);
      while (walker.nextNode()) {
        for (const { 0: word, index } of walker.currentNode.data.matchAll(/\w+/g)) {
          const range = new Range();
          range.setStart(walker.currentNode, index);
          range.setEnd(walker.currentNode, index + word.length);
          if (range.getClientRects().length > 1) broken.push(word);
        }
      }
      return broken;
    }),
  );
  assert.deepEqual(brokenWords, []);

  await page.getByRole("link", { name: "good.mp4" }).click();
  const picker = page.locator(":target .picker");
  const size = results.recordings.find(({ name }) => name === "good.mp4");
  await drag(picker.locator(".screen").first(), size, [size.width / 2, size.height / 2], [-60, size.height + 60]);
  const flag = await picker.locator(".flag").inputValue();
  const [x, y, , height] = flag.match(/^--element hero=([\d,]+)$/)[1].split(",");
  assert.deepEqual([Number(x), Number(y) + Number(height)], [0, size.height]);

  const captions = () => picker.locator("output").allTextContents();
  const [before, after] = await captions();
  await picker.getByRole("slider").last().press("Home");
  assert.notEqual(before, after);
  assert.deepEqual(await captions(), [before, before]);
});

test("the frames play at true and at quarter speed, under the outline of the approved motion", async (t) => {
  const files = { "a.mp4": "sheet-slide.mp4", "a.elements.json": "sheet-slide.elements.json" };
  const { page } = await openReport(t, files, "--baseline baseline.json --update-baseline");
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60000);
  const shown = page.locator(".frame.shown");
  const shownSeconds = async () => Number(await shown.getAttribute("data-time"));
  for (const [name, speed] of [["Play", 1], ["Play at ¼ speed", 0.25]]) {
    await page.getByRole("button", { name, exact: true }).click();
    const start = await shownSeconds();
    await page.clock.runFor(400 + 200 / speed);
    assert.ok(Math.abs((await shownSeconds()) - start - 0.2) < 0.035, name);
  }
  const [found, approved] = await Promise.all(
    [".halo", ".approved"].map(async (kind) => Number(await shown.locator(kind).getAttribute("y"))),
  );
  assert.ok(Math.abs(found - approved) < 3, `${found} px, approved ${approved} px`);

  await page.getByRole("slider").press("Home");
  const held = await shownSeconds();
  await page.clock.runFor(500);
  assert.equal(await shownSeconds(), held);
});
