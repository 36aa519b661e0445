"use strict";

const { createHash } = require("node:crypto");
const fs = require("node:fs");
const path = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");

/** What ringcheck would read as one of the frames. */
const FRAME_NAME = /^\d+\.png$/;
/** Files are written in far less time, so an older lock was left by a process that was killed. */
const STALE_LOCK_MS = 30000;
const POLL_MS = 20;

/**
 * @param {Buffer | string} contents
 * @returns {string}
 */
const checksum = (contents) => createHash("sha256").update(contents).digest("hex");

/**
 * A recording's pictures and its elements file. A list beside them holds the checksum of each, so that a later run
 * replaces only what was written here and has not been edited since.
 */
class RecordingFiles {
  /** @param {string} folder */
  constructor(folder) {
    /** @type {string} */
    this.folder = path.resolve(folder);
    /** @type {string} */
    this.elementsPath = `${this.folder}.elements.json`;
    /** @type {string} ringcheck passes over names that start so. */
    this.listPath = path.join(path.dirname(this.folder), `.ringcheck-${path.basename(this.folder)}.sha256`);
  }

  /**
   * Repeats of one test run side by side, and take turns at its folder.
   * @param {() => void} work
   * @returns {Promise<void>}
   */
  async alone(work) {
    const lock = `${this.listPath}.lock`;
    for (;;) {
      try {
        fs.mkdirSync(lock);
        break;
      } catch (error) {
        if (/** @type {{ code?: string }} */ (error).code !== "EEXIST") throw error;
      }
      const ageMs = Date.now() - (fs.lstatSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Infinity);
      if (ageMs > STALE_LOCK_MS) fs.rmdirSync(lock);
      await sleep(POLL_MS);
    }
    try {
      work();
    } finally {
      fs.rmdirSync(lock);
    }
  }

  /** @returns {Promise<void>} */
  async removeEarlier() {
    if (fs.existsSync(path.dirname(this.folder))) await this.alone(() => this.removeOwnFiles());
  }

  /**
   * Removes nothing if anyone else's file is in the way.
   * @returns {void}
   */
  removeOwnFiles() {
    const written = new Set(fs.existsSync(this.listPath) ? fs.readFileSync(this.listPath, "utf8").split(/\r?\n/) : []);
    const names = fs.existsSync(this.folder) ? fs.readdirSync(this.folder) : [];
    const frames = names.filter((name) => FRAME_NAME.test(name)).map((name) => path.join(this.folder, name));
    const files = [...frames, this.elementsPath].filter((file) => fs.lstatSync(file, { throwIfNoEntry: false }));
    const foreign = files.find(
      (file) => !fs.lstatSync(file)?.isFile() || !written.has(listLine(file, fs.readFileSync(file))),
    );
    if (foreign) {
      throw new Error(
        `ringcheck: ${foreign} is in the way, and is not a file that an earlier recording left. ` +
          "Move it, or record into another folder.",
      );
    }
    for (const file of files) fs.unlinkSync(file);
  }

  /**
   * @param {Buffer[]} pictures
   * @param {object} elementsFile
   * @returns {Promise<void>}
   */
  write(pictures, elementsFile) {
    // The elements file comes first: if the pictures are then not written, ringcheck reports it.
    /** @type {Map<string, Buffer | string>} */
    const files = new Map([[this.elementsPath, `${JSON.stringify(elementsFile, undefined, 2)}\n`]]);
    pictures.forEach((picture, number) => files.set(path.join(this.folder, `${number}.png`), picture));
    fs.mkdirSync(this.folder, { recursive: true });
    return this.alone(() => {
      this.removeOwnFiles();
      fs.writeFileSync(this.listPath, [...files].map(([file, contents]) => `${listLine(file, contents)}\n`).join(""));
      for (const [file, contents] of files) fs.writeFileSync(file, contents, { flag: "wx" });
    });
  }
}

/**
 * @param {string} file
 * @param {Buffer | string} contents
 * @returns {string}
 */
function listLine(file, contents) {
  return `${checksum(contents)}  ${path.basename(file)}`;
}

module.exports = { RecordingFiles };
