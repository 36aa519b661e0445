import type {
  Expect,
  Locator,
  Page,
  PlaywrightTestArgs,
  PlaywrightTestOptions,
  PlaywrightWorkerArgs,
  PlaywrightWorkerOptions,
  TestType,
} from "playwright/test";
import type { RecordingOptions, Rests } from "./index";

export type Verdict =
  | "scale"
  | "slide"
  | "fade"
  | "slide-crossfade"
  | "crossfade"
  | "zoom-crossfade"
  | "slide-snap"
  | "cut";
export type Glitch = "blink" | "jump" | "corner" | "stall" | "flash" | "clip" | "stretch";
export type CurveKind =
  | "spring"
  | "linear"
  | "ease"
  | "ease-in"
  | "ease-out"
  | "ease-in-out"
  | "fast-out-slow-in"
  | "cubic-bezier";

/** In seconds. */
export interface Bounds {
  min?: number;
  max?: number;
}

/** What each element's transition must be like. Each key means what it does in a rule of `ringcheck.json`. */
export interface AnimationOptions extends Pick<RecordingOptions, "maxSeconds" | "timeoutMs"> {
  /** The verdicts that pass. The default is `scale`, `slide` and `fade`. Under reduced motion, expect `cut`. */
  expect?: Verdict | Verdict[];
  /** The glitches that fail, beside those that are new since the snapshot. */
  failOn?: Glitch | Glitch[] | "all";
  duration?: Bounds;
  /** From the action to the start. */
  delay?: Bounds;
  curve?: CurveKind | { kind: CurveKind; duration?: number; bounce?: number };
}

/** For `use`, in the config or in a test file. */
export interface RingcheckOptions {
  /** The binary. The default is the `RINGCHECK` environment variable, or else the `ringcheck` on the `PATH`. */
  ringcheckPath: string | undefined;
}

/** Playwright's `test`, with a clock that can be stepped in each page. */
export const test: TestType<
  PlaywrightTestArgs & PlaywrightTestOptions & RingcheckOptions,
  PlaywrightWorkerArgs & PlaywrightWorkerOptions
>;

export const expect: Expect<{
  /**
   * Records what `action` starts, frame by frame, and checks that each element is really animated, as its snapshot is.
   *
   * The clock is paused while `action` runs, so that must not wait for the animation.
   * @param name Tells this animation from the test's others.
   * @param elements By name. One that is hidden or absent before the action or after it enters or leaves.
   */
  toAnimate(
    page: Page,
    name: string,
    elements: Record<string, Locator | Rests>,
    action: () => unknown,
    options?: AnimationOptions,
  ): Promise<{ pass: boolean; message: () => string }>;
}>;
