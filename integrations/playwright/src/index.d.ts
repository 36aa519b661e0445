import type { Locator, Page } from "playwright-core";

/** An element that is one node before the transition and another after it. */
export interface Rests {
  from: Locator;
  to: Locator;
}

export interface RecordingOptions {
  /** Where the pictures go. The elements file goes beside it, as `FOLDER.elements.json`. */
  folder: string;
  /** The elements to judge, by name. One that is hidden or absent before the action or after it enters or leaves. */
  elements: Record<string, Locator | Rests>;
  /** How long the motion may take on the page's clock. The default is 3. */
  maxSeconds?: number;
  /** How long to wait in real time for an element, the action or a request. The default is 10,000. */
  timeoutMs?: number;
}

/**
 * Steps the page's clock through the transition that `action` starts, and saves each frame for ringcheck.
 *
 * It needs Chromium, and `page.clock.install()` before the page is loaded. The clock is paused while `action`
 * runs, so that must not wait for the transition. Afterwards the page runs in real time, even after an error.
 */
export function recordTransition(page: Page, options: RecordingOptions, action: () => unknown): Promise<void>;
