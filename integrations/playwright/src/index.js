"use strict";

const { bringIntoView } = require("./elements");
const { recordMotion } = require("./motion");
const { checkedOptions } = require("./options");
const { RecordingFiles } = require("./recording-files");
const { FRAME_RATE, SteppedPage, checkBrowser } = require("./stepped-page");

/**
 * @param {import("playwright-core").Page} page
 * @param {import("./index").RecordingOptions} options
 * @param {() => unknown} action
 * @returns {Promise<void>}
 */
async function recordTransition(page, options, action) {
  const { folder, elements, maxSeconds, timeoutMs } = checkedOptions(options, action);
  // Before anything is removed, as a project for another browser may share Chromium's folder.
  checkBrowser(page);
  const files = new RecordingFiles(folder);
  // First, so that ringcheck cannot pass an earlier run's recording when this one fails.
  files.removeEarlier();
  await bringIntoView(elements, timeoutMs);
  const { pictures, screen, from, to } = await SteppedPage.during(page, timeoutMs, (stepped) =>
    recordMotion(stepped, elements, action, maxSeconds),
  );
  files.write(pictures, {
    version: 1,
    screen,
    frameRate: FRAME_RATE,
    stepped: true,
    elements: elements.map(({ name }, index) => ({ name, from: from[index], to: to[index] })),
  });
}

module.exports = { recordTransition };
