"use strict";

const { execFile } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { recordTransition } = require("./index");
const { demand } = require("./options");
const { Snapshot, stemOf } = require("./snapshot");
const { checkBrowser } = require("./stepped-page");
const { outsideTestTimeout } = require("./test-timeout");

/**
 * @typedef {object} Animation
 * @property {import("playwright/test").Page} page
 * @property {string} name
 * @property {import("./index").RecordingOptions["elements"]} elements
 * @property {() => unknown} action
 * @property {import("./test").AnimationOptions} options
 */
/** @typedef {{ failure?: string, softFailure?: string }} Outcome */
/** @typedef {{ code: number, text: string }} Run */

const RULE_KEYS = ["expect", "failOn", "duration", "delay", "curve"];
const RECORDING_KEYS = ["maxSeconds", "timeoutMs"];
/** Named in the rule, so that updating snapshots can never approve a fake. */
const REAL_VERDICTS = ["scale", "slide", "fade"];
const BAD_INPUT_CODE = 2;
const FILES = { rule: "ringcheck.json", baseline: "baseline.json", report: "report.html" };

/**
 * @param {string} binary
 * @param {string[]} words
 * @param {string} cwd
 * @returns {Promise<Run>}
 */
function run(binary, words, cwd) {
  // The action's output is for the whole job, and a test's run must not write to it.
  const env = { ...process.env, NO_COLOR: "1", GITHUB_ACTIONS: undefined, GITHUB_STEP_SUMMARY: undefined };
  return new Promise((resolve, reject) => {
    execFile(binary, words, { cwd, env }, (error, output, errors) => {
      if (!error || typeof error.code === "number") {
        resolve({ code: Number(error?.code ?? 0), text: `${output}${errors}`.trim() });
      } else {
        const advice = "Install ringcheck on the PATH, or give its path as ringcheckPath in `use` or as RINGCHECK.";
        reject(new Error(`ringcheck: ${binary} could not be run (${error.code ?? error.signal}). ${advice}`));
      }
    });
  });
}

/**
 * Records an animation into the test's output folder, and holds it to its options and its snapshot.
 * @param {import("playwright/test").TestInfo} info
 * @param {string} command A path from the config's folder, or a name on the PATH.
 * @param {Animation} animation
 * @returns {Promise<Outcome>}
 */
async function checkAnimation(info, command, { page, name, elements, action, options }) {
  demand(typeof page?.goto === "function", "call toAnimate on a page, as in expect(page).toAnimate(…).");
  demand(typeof name === "string" && name, 'give the animation a name first, such as "open".');
  const keys = [...RULE_KEYS, ...RECORDING_KEYS];
  for (const key of Object.keys(options)) {
    demand(keys.includes(key), `there is no option "${key}". The options are ${keys.join(", ")}.`);
  }
  checkBrowser(page);
  const { maxSeconds, timeoutMs, ...rule } = options;
  const stem = stemOf([name]);
  const folder = info.outputPath(`animation-${stem}`);
  demand(!fs.existsSync(folder), `this test has two animations called "${name}". Give each a name of its own.`);
  fs.mkdirSync(folder, { recursive: true });
  const root = info.config.configFile ? path.dirname(info.config.configFile) : ".";
  const binary = path.basename(command) === command ? command : path.resolve(root, command);
  // A missing binary is told at once, and not after the recording.
  await run(binary, ["--version"], folder);

  await recordTransition(page, { folder: path.join(folder, stem), elements, maxSeconds, timeoutMs }, action);
  const config = { version: 1, ...rule, expect: rule.expect ?? REAL_VERDICTS };
  fs.writeFileSync(path.join(folder, FILES.rule), JSON.stringify(config, undefined, 2));
  /** @type {(...words: string[]) => Promise<Run>} */
  const judge = (...words) => run(binary, [stem, "--config", FILES.rule, "--html", FILES.report, ...words], folder);
  const outcome = await outsideTestTimeout(() => compare(info, new Snapshot(info, name), folder, judge));
  const report = path.join(folder, FILES.report);
  if (fs.existsSync(report)) await info.attach(`${name} (ringcheck)`, { path: report, contentType: "text/html" });
  return outcome;
}

/**
 * Treats the snapshot as Playwright treats a screenshot, in each mode of --update-snapshots.
 * @param {import("playwright/test").TestInfo} info
 * @param {Snapshot} snapshot
 * @param {string} folder
 * @param {(...words: string[]) => Promise<Run>} judge
 * @returns {Promise<Outcome>}
 */
async function compare(info, snapshot, folder, judge) {
  /** @type {(result: Run) => Outcome} */
  const outcomeOf = ({ code, text }) => (code === 0 ? {} : { failure: text });
  // Older versions of Playwright keep this setting only on their own form of the project.
  const { _projectInternal: older } = /** @type {{ _projectInternal?: { ignoreSnapshots?: boolean } }} */ (info);
  if (info.project.ignoreSnapshots ?? older?.ignoreSnapshots) return outcomeOf(await judge());
  const mode = info.config.updateSnapshots;
  const updates = mode === "all" || mode === "changed";
  const copy = path.join(folder, FILES.baseline);
  const missing = `A snapshot doesn't exist at ${snapshot.path}`;
  if (snapshot.exists) {
    fs.copyFileSync(snapshot.path, copy);
    const { code, text } = await judge("--baseline", FILES.baseline);
    // A retry must not turn a test green on the snapshot that its first attempt wrote.
    if (code === 0 && info.retry > 0 && snapshot.isNew) return { softFailure: `${missing}, writing actual.` };
    if (code === 0 && mode !== "all") return {};
    const failure = `${text}\n\nSnapshot: ${snapshot.path}`;
    if (code === BAD_INPUT_CODE) return { failure };
    if (!updates) return { failure: `${failure}\nTo approve a change, add --update-snapshots.` };
    // An update starts afresh, so that an element may be renamed or dropped. Only the tolerances are the user's.
    const earlier = JSON.parse(fs.readFileSync(copy, "utf8").trim());
    fs.writeFileSync(copy, JSON.stringify({ ...earlier, recordings: [] }));
  }
  const result = await judge("--baseline", FILES.baseline, "--update-baseline");
  // Judged again alone, as the update's own lines would speak of approving what is not saved.
  if (result.code !== 0) return { failure: outcomeOf(await judge()).failure ?? result.text };
  if (mode === "none") return { failure: `${missing}.` };
  snapshot.save(copy, updates);
  if (!updates) return { softFailure: `${missing}, writing actual.` };
  console.log(snapshot.exists ? `${snapshot.path} is re-generated, writing actual.` : `${missing}, writing actual.`);
  return {};
}

module.exports = { checkAnimation };
