"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { after, before, describe, test } = require("node:test");
const { recordTransition } = require("ringcheck-playwright");
const { ringcheck, setUp } = require("./support");

const PAGE = fs.readFileSync(path.join(__dirname, "photo.html"));
const SCREEN = { width: 240, height: 320 };
const SMALL = { x: 20, y: 20, width: 50, height: 50 };
const LARGE = { x: 40, y: 120, width: 160, height: 160 };

const server = http.createServer((request, response) => {
  response.setHeader("content-type", "text/html");
  setTimeout(() => response.end(PAGE), request.url === "/slow" ? 700 : 0);
});
before(() => new Promise((resolve) => server.listen(0, "127.0.0.1", resolve)));
after(() => server.close());

async function load(t, query, { hasClock = true, ...contextOptions } = {}) {
  const { page, scratch } = await setUp(t, { viewport: SCREEN, ...contextOptions });
  if (hasClock) await page.clock.install();
  const goTo = (next) => page.goto(`http://127.0.0.1:${server.address().port}/?${next}`);
  await goTo(query);
  const photo = page.locator("#photo");
  const folder = path.join(scratch, "open");
  const record = (options, action = () => photo.click()) =>
    recordTransition(page, { folder, elements: { photo }, timeoutMs: 120000, ...options }, action);
  return { page, scratch, folder, photo, record, goTo };
}

function contents(folder) {
  const pictures = fs.readdirSync(folder).map((_, number) => fs.readFileSync(`${folder}/${number}.png`, "hex"));
  return { pictures, elements: JSON.parse(fs.readFileSync(`${folder}.elements.json`, "utf8")) };
}

function assertScale(scratch) {
  const { pictures, elements } = contents(path.join(scratch, "open"));
  const photo = { name: "photo", from: SMALL, to: LARGE };
  const timing = { frameRate: 62.5, stepped: true, actionTime: 0.128 };
  assert.deepEqual(elements, { version: 1, screen: SCREEN, ...timing, platform: "web", elements: [photo] });
  const { code, recordings } = ringcheck(scratch, ".");
  const found = recordings.flatMap((each) => each.transitions).map(({ element, verdict }) => [element, verdict]);
  assert.deepEqual([code, found], [0, [["photo", "scale"]]]);
  return pictures;
}

/** 320 ms are 20 steps. Each has a picture of its own, and they follow each other with none held. */
function assertEveryFrame(pictures) {
  const flight = pictures.slice(pictures.lastIndexOf(pictures[0]) + 1, pictures.indexOf(pictures.at(-1)));
  assert.equal(new Set(flight).size, flight.length);
  assert.ok(flight.length >= 19 && flight.length <= 21, `${flight.length} frames in flight`);
}

/** It never ends on a page that is still paused. */
function assertRunning(page) {
  return page.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve, 20));
    await new Promise(requestAnimationFrame);
    await document.body.animate({ opacity: [1, 0.9] }, 20).finished;
  });
}

// A recording spends most of its time waiting for the browser's next frame.
describe("recordTransition", { concurrency: 3 }, () => {
  for (const query of ["css&spinner=css", "view-transition", "timers", "frames", "documents"]) {
    test(`motion=${query} is a scale, with the same bytes twice`, async (t) => {
      const { page, scratch, folder, record, goTo } = await load(t, `motion=${query}`);
      await record();
      await assertRunning(page);
      const pictures = assertScale(scratch);
      assertEveryFrame(pictures);
      await goTo(`motion=${query}`);
      await record();
      const again = contents(folder).pictures;
      assert.deepEqual(again.map((picture, number) => picture === pictures[number]), pictures.map(() => true));
    });
  }

  for (const query of ["late-documents", "late-view-transition", "request", "start-time", "css&shadow"]) {
    test(`motion=${query} loses no frame`, async (t) => {
      const { scratch, record } = await load(t, `motion=${query}`);
      await record();
      assertEveryFrame(assertScale(scratch));
    });
  }

  test("a copy's flight to another node is recorded whole, beside a spinner that a script turns", async (t) => {
    const { page, scratch, photo, record } = await load(t, "motion=copy&spinner=script");
    await record({ elements: { photo: { from: photo, to: page.locator("#hero") } } });
    assertScale(scratch);
  });

  test("a cut on a dense phone screen fails", async (t) => {
    const { scratch, record } = await load(t, "motion=cut", { deviceScaleFactor: 2, isMobile: true });
    await record();
    const { code, recordings } = ringcheck(scratch, ".");
    assert.deepEqual([code, recordings[0].width, recordings[0].transitions[0].verdict], [1, 480, "cut"]);
  });

  test("rectangles follow a page that a phone shrinks", async (t) => {
    const { page, folder, record } = await load(t, "motion=cut", { isMobile: true });
    await page.locator("meta[name=viewport]").evaluate((meta) => (meta.content = "width=480"));
    await page.waitForFunction(() => visualViewport.scale === 0.5);
    await record();
    assert.deepEqual(contents(folder).elements.elements[0].to, { x: 20, y: 60, width: 80, height: 80 });
  });

  test("an element far down the page is measured where the click finds it", async (t) => {
    const { page, folder, photo, record } = await load(t, "motion=cut");
    await page.addStyleTag({ content: "body { height: 2000px } .photo { margin-top: 900px }" });
    await record();
    const { from, to } = contents(folder).elements.elements[0];
    assert.deepEqual([from.y, to], [(SCREEN.height - SMALL.height) / 2, await photo.boundingBox()]);
  });

  test("a timer that throws is warned of once, and stops nothing", async (t) => {
    const { page, scratch, record } = await load(t, "motion=timers");
    const warn = t.mock.method(console, "warn", () => {});
    await page.evaluate(() => void setInterval(() => JSON.parse("no"), 5));
    await record();
    assertEveryFrame(assertScale(scratch));
    assert.equal(warn.mock.calls.filter(({ arguments: [text] }) => text.includes("SyntaxError")).length, 1);
  });

  for (const [motion, message] of [
    ["endless-css", /did not end within 0.2 s/],
    ["endless-frames", /did not end within 0.2 s/],
    ["none", /no element moved within 0.2 s/],
  ]) {
    test(`motion=${motion} is an error that leaves the page running and writes nothing`, async (t) => {
      const { page, scratch, record } = await load(t, `motion=${motion}`);
      await assert.rejects(record({ maxSeconds: 0.2 }), message);
      await assertRunning(page);
      assert.deepEqual(fs.readdirSync(scratch), []);
    });
  }

  test("an element that is hidden, absent or off the screen at one end enters or leaves", async (t) => {
    const { page, scratch, folder, photo, record } = await load(t, "motion=none");
    const flights = () => ringcheck(scratch, ".").recordings[0].transitions.map(({ kind, verdict }) => [kind, verdict]);
    const animate = (keyframes) => () =>
      photo.evaluate((node, frames) => void node.animate(frames, { duration: 200, fill: "both" }), keyframes);
    for (const [action, flight] of [
      [animate({ opacity: [1, 0] }), ["exit", "fade"]],
      [animate({ opacity: [1, 1], translate: ["-80px", "0"] }), ["entrance", "slide"]],
      [() => page.evaluate(() => document.getElementById("photo").remove()), ["exit", "cut"]],
    ]) {
      await record({}, action);
      const element = { name: "photo", at: SMALL, showsAtFirst: flight[0] === "exit" };
      assert.deepEqual([contents(folder).elements.elements, flights()], [[element], [flight]]);
    }
  });

  test("the wait for a motion is kept, as its delay", async (t) => {
    const { page, scratch, record } = await load(t, "motion=css");
    await record({}, () => page.evaluate(() => void setTimeout(() => document.getElementById("photo").click(), 160)));
    const { delay } = ringcheck(scratch, ".").recordings[0].transitions[0];
    assert.ok(Math.abs(delay - 0.16) < 0.01, `${delay} s`);
  });

  test("a blink long after the landing is recorded", async (t) => {
    const { scratch, photo, record } = await load(t, "motion=css");
    await record({}, () =>
      photo.evaluate((node) => {
        node.click();
        setTimeout(() => (node.hidden = true), 610);
        setTimeout(() => (node.hidden = false), 645);
      }),
    );
    assert.deepEqual(ringcheck(scratch, ".").recordings[0].transitions[0].glitches.map(({ kind }) => kind), ["blink"]);
  });

  test("an element that never shows, or never moves, is an error that names it", async (t) => {
    const { page, photo, record, goTo } = await load(t, "motion=cut");
    for (const [selector, message] of [
      ["#gone", /before the action and after it, "other" .* matches nothing/],
      ["#spinner", /"other" has the same rectangle/],
    ]) {
      await assert.rejects(record({ elements: { photo, other: page.locator(selector) }, maxSeconds: 0.2 }), message);
      await goTo("motion=cut");
    }
  });

  test("a first rest that is not there before the action is an error that names it", async (t) => {
    const { page, photo, record } = await load(t, "motion=timers");
    await page.locator("#spinner").evaluate((node) => (node.style.top = "900px"));
    for (const [selector, fault] of [
      ["#gone", "matches nothing"],
      ["div", "matches 2 nodes"],
      ["title", "is hidden"],
      ["#spinner", "is outside the viewport"],
    ]) {
      const elements = { photo, other: { from: page.locator(selector), to: photo } };
      await assert.rejects(record({ elements, timeoutMs: 200 }), new RegExp(`before the action, "other" .* ${fault}`));
    }
  });

  test("an action that fails, or waits for the paused clock, is an error", async (t) => {
    const { page, record } = await load(t, "motion=timers");
    await assert.rejects(record({}, () => Promise.reject(new Error("no such button"))), /no such button/);
    await assert.rejects(record({ timeoutMs: 200 }, () => assertRunning(page)), /clock is paused/);
    await assertRunning(page);
  });

  test("wrong arguments and a missing clock say what to do", async (t) => {
    const { photo, record } = await load(t, "motion=css", { hasClock: false });
    await assert.rejects(record(), /page.clock.install\(\) before/);
    await assert.rejects(record({ folder: "" }), /give a folder/);
    await assert.rejects(record({ timeout: 1 }), /no option "timeout"/);
    await assert.rejects(record({ maxSeconds: NaN }), /maxSeconds must be a number/);
    await assert.rejects(record({}, null), /give a function/);
    for (const elements of [{}, [photo], photo]) await assert.rejects(record({ elements }), /elements by name/);
    for (const given of ["#photo", null, { from: photo }]) {
      await assert.rejects(record({ elements: { photo: given } }), /"photo" must be a locator/);
    }
  });

  test("only its own files are replaced, and a failed run leaves none to pass", async (t) => {
    const { folder, record } = await load(t, "motion=cut");
    await record();
    fs.writeFileSync(path.join(folder, "notes.txt"), "mine");
    for (const file of [path.join(folder, "999.png"), path.join(folder, "3.png"), `${folder}.elements.json`]) {
      const original = fs.existsSync(file) && fs.readFileSync(file);
      fs.writeFileSync(file, "mine");
      const names = fs.readdirSync(folder);
      await assert.rejects(record(), (error) => error.message.includes(`${file} is in the way`));
      assert.deepEqual([fs.readFileSync(file, "utf8"), fs.readdirSync(folder)], ["mine", names]);
      if (original) fs.writeFileSync(file, original);
      else fs.unlinkSync(file);
    }
    await assert.rejects(record({ maxSeconds: 0.05 }), /no element moved/);
    assert.deepEqual([fs.readdirSync(folder), fs.existsSync(`${folder}.elements.json`)], [["notes.txt"], false]);
  });
});

test("another browser is refused before Chromium's recording is removed", async (t) => {
  const { page, folder, record } = await load(t, "motion=timers");
  await record();
  const earlier = contents(folder);
  t.mock.method(page.context().browser().browserType(), "name", () => "firefox");
  await assert.rejects(record(), /Skip this test in firefox/);
  assert.deepEqual(contents(folder), earlier);
});
