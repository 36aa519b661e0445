"use strict";

const { createHash } = require("node:crypto");
const fs = require("node:fs");
const path = require("node:path");

/** Leaves room in a file name for a project, a platform and an extension. */
const MAX_STEM_LENGTH = 100;
const DIGEST_LENGTH = 8;

/**
 * @param {string[]} parts
 * @returns {string} For a file's name. Other parts never give the same, even where the case of letters is ignored.
 */
function stemOf(parts) {
  const stem = parts.map((part) => part.replace(/[^a-zA-Z0-9]+/g, "-")).join("--");
  if (parts.every((part) => /^[a-z0-9]+( [a-z0-9]+)*$/.test(part)) && stem.length <= MAX_STEM_LENGTH) return stem;
  const digest = createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, DIGEST_LENGTH);
  return `${stem.slice(0, MAX_STEM_LENGTH).replace(/^-+|-+$/g, "")}_${digest}`;
}

/** One animation's baseline, kept where Playwright keeps the test's snapshots. */
class Snapshot {
  /**
   * @param {import("playwright/test").TestInfo} info
   * @param {string} name
   */
  constructor(info, name) {
    /** @type {string} */
    this.path = info.snapshotPath(`${stemOf([...info.titlePath.slice(1), name])}.json`);
    /** @type {boolean} */
    this.exists = fs.existsSync(this.path);
    const digest = createHash("sha256").update(this.path).digest("hex");
    /** @type {string} Playwright empties that folder at the start of each run. */
    this.newMarkPath = path.join(info.project.outputDir, `.ringcheck-new-${digest}`);
  }

  /** @returns {boolean} Whether this run wrote it because it was missing, so that nobody has approved it. */
  get isNew() {
    return fs.existsSync(this.newMarkPath);
  }

  /**
   * It is replaced in one step, as repeats of the test may read it meanwhile.
   * @param {string} source
   * @param {boolean} isApproved
   * @returns {void}
   */
  save(source, isApproved) {
    if (!isApproved) fs.writeFileSync(this.newMarkPath, "");
    const draft = `${this.path}.${process.pid}.tmp`;
    fs.mkdirSync(path.dirname(this.path), { recursive: true });
    fs.copyFileSync(source, draft);
    fs.renameSync(draft, this.path);
  }
}

module.exports = { Snapshot, stemOf };
