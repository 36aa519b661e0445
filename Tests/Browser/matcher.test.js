// Runs small projects under Playwright's own test runner, as a user would.
"use strict";

const assert = require("node:assert/strict");
const { execFile } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { describe, test } = require("node:test");

const CLI = path.join(path.dirname(require.resolve("playwright/package.json")), "cli.js");
const IMPORTS = `const { test, expect } = require("ringcheck-playwright/test");`;
/** A toast that fades in for DURATION milliseconds, unless motion is reduced. */
const OPEN = `
  async function open(page) {
    await page.setContent(\`<style>
      div { position: fixed; inset: 60px 20px; background: #345; opacity: 0 }
      div { transition: \${process.env.DURATION ?? 200}ms }
      @media (prefers-reduced-motion) { div { transition: none } }
      </style><button onclick="document.querySelector('div').style.opacity = 1">Save</button><div></div>\`);
    return [{ toast: page.locator("div") }, () => page.getByRole("button").click()];
  }`;
const SAVES = `
  test("it saves", async ({ page }) => {
    await expect(page).toAnimate("toast", ...(await open(page)));
  });`;

function project(t, spec, config = {}) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "ringcheck-test-"));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  const use = { viewport: { width: 200, height: 160 }, launchOptions: { executablePath: process.env.CHROME } };
  const whole = { timeout: 120000, projects: [{ name: "phone" }], ...config, use: { ...use, ...config.use } };
  fs.writeFileSync(path.join(folder, "playwright.config.js"), `module.exports = ${JSON.stringify(whole)};`);
  fs.writeFileSync(path.join(folder, "a.spec.js"), `${OPEN}\n${spec}`);
  const run = (words = [], env = {}) =>
    new Promise((resolve) => {
      const options = { cwd: folder, env: { ...process.env, FORCE_COLOR: "0", ...env } };
      execFile(process.execPath, [CLI, "test", "--reporter=json", ...words], options, (error, output) => {
        const report = JSON.parse(output);
        const tests = report.suites.flatMap(({ specs }) => specs).flatMap((each) => each.tests);
        const results = tests.flatMap((each) => each.results);
        const errors = [...report.errors, ...results.flatMap((each) => each.errors)];
        resolve({ code: error?.code ?? 0, text: errors.map(({ message }) => message).join("\n"), results });
      });
    });
  const snapshots = path.join(folder, "a.spec.js-snapshots");
  const saved = () => {
    const names = fs.existsSync(snapshots) ? fs.readdirSync(snapshots) : [];
    return Object.fromEntries(names.map((name) => [name, fs.readFileSync(path.join(snapshots, name), "utf8")]));
  };
  return { snapshots, run, saved };
}

function assertRun({ code, text }, wantedCode, message = /^$/) {
  assert.match(text, message);
  assert.equal(code, wantedCode);
}

describe("toAnimate", { concurrency: 2 }, () => {
  test("a snapshot is written, guards the animation, and is updated", async (t) => {
    const { run, saved, snapshots } = project(t, IMPORTS + SAVES, { retries: 1 });
    assertRun(await run(), 1, /A snapshot doesn't exist at .*, writing actual/);
    const name = `it-saves--toast-phone-${process.platform}.json`;
    assert.deepEqual(Object.keys(saved()), [name]);
    fs.writeFileSync(path.join(snapshots, name), saved()[name].replace('"size": 0.05', '"size": 0.07'));
    const approved = saved();
    assertRun(await run(), 0);

    const slower = await run(["--retries=0"], { DURATION: "400" });
    assertRun(slower, 1, /It takes 0.40 s, was 0.20 s/);
    const report = slower.results[0].attachments.find(({ contentType }) => contentType === "text/html");
    assert.match(fs.readFileSync(report.path, "utf8"), /class="approved"/);
    assertRun(await run(["--retries=0", "--update-snapshots"], { DURATION: "0" }), 1, /cut of `toast`/);
    assert.deepEqual(saved(), approved);

    assertRun(await run(["--update-snapshots"], { DURATION: "400" }), 0);
    assert.match(saved()[name], /"size": 0.07/);
    assertRun(await run([], { DURATION: "400" }), 0);
  });

  test("a missing snapshot is not written if none may be, and is not needed if they are ignored", async (t) => {
    const { run, saved } = project(t, IMPORTS + SAVES, { updateSnapshots: "none" });
    assertRun(await run(), 1, /A snapshot doesn't exist at .*json\.$/m);
    assertRun(await run(["--ignore-snapshots"]), 0);
    assert.deepEqual(saved(), {});
  });

  test("options state what is expected, and merged fixtures and matchers work", async (t) => {
    const spec = `
      const base = require("playwright/test");
      const own = require("ringcheck-playwright/test");
      const test = base.mergeTests(base.test.extend({ answer: 42 }), own.test);
      const expect = base.mergeExpects(base.expect.extend({ toBeFine: () => ({ pass: true }) }), own.expect);
      test("reduced", async ({ page, answer }) => {
        expect(answer).toBeFine();
        await page.emulateMedia({ reducedMotion: "reduce" });
        await expect(page).toAnimate("toast", ...(await open(page)), { expect: "cut" });
      });
      test("brief", async ({ page }) => {
        await expect(page).toAnimate("toast", ...(await open(page)), { duration: { max: 0.1 } });
      });`;
    const result = await project(t, spec).run(["--update-snapshots"]);
    assertRun(result, 1, /Expected it to take at most 0.1 s/);
    assert.deepEqual(result.results.map(({ status }) => status), ["passed", "failed"]);
  });

  test("repeats run side by side with tracing, and recording does not count against the timeout", async (t) => {
    const spec = `${IMPORTS} ${SAVES}
      test("into a shared folder", async ({ page }, info) => {
        const [elements, act] = await open(page);
        const slowAction = () => new Promise((resolve) => setTimeout(resolve, 1500)).then(act);
        const before = info.timeout;
        await require("ringcheck-playwright").recordTransition(page, { folder: "open", elements }, slowAction);
        expect(info.timeout - before).toBeGreaterThan(1500);
        expect(info.timeout - before).toBeLessThan(300000);
      });`;
    const { run, saved } = project(t, spec, { fullyParallel: true, use: { trace: "on" } });
    assertRun(await run(["--update-snapshots", "--repeat-each=2", "--workers=2"]), 0);
    assert.equal(Object.keys(saved()).length, 1);
  });

  test("a missing binary and wrong calls are explained", async (t) => {
    const spec = `${IMPORTS}
      const cases = {
        negated: (page, rest) => expect(page).not.toAnimate("a", ...rest),
        unnamed: (page, rest) => expect(page).toAnimate(...rest),
        misspelt: (page, rest) => expect(page).toAnimate("a", ...rest, { verdict: "cut" }),
        missing: (page, rest) => expect(page).toAnimate("a", ...rest),
      };
      test.use({ ringcheckPath: "bin/nothing" });
      for (const [name, call] of Object.entries(cases)) test(name, async ({ page }) => call(page, await open(page)));`;
    const messages = /no opposite[^]*a name first[^]*no option "verdict"[^]*bin\/nothing could not be run .* PATH/;
    assertRun(await project(t, spec).run(), 1, messages);
  });
});
