"use strict";

const { bringIntoView, entryOf } = require("./elements");
const { recordMotion } = require("./motion");
const { checkedOptions } = require("./options");
const { RecordingFiles } = require("./recording-files");
const { FRAME_RATE, SteppedPage, checkBrowser } = require("./stepped-page");
const { outsideTestTimeout } = require("./test-timeout");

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
  await files.removeEarlier();
  const { pictures, actionFrame, screen, from, to } = await outsideTestTimeout(async () => {
    await bringIntoView(elements, timeoutMs);
    return SteppedPage.during(page, timeoutMs, (stepped) => recordMotion(stepped, elements, action, maxSeconds));
  });
  await files.write(pictures, {
    version: 1,
    screen,
    frameRate: FRAME_RATE,
    stepped: true,
    actionTime: actionFrame / FRAME_RATE,
    platform: "web",
    elements: elements.map(({ name }, index) => entryOf(name, from[index], to[index])),
  });
}

module.exports = { recordTransition };
