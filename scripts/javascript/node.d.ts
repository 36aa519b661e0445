// The parts of Node that the JavaScript uses. Node's own types come only from npm, or with one build of Node.

declare class Buffer extends Uint8Array {
  equals(other: Uint8Array): boolean;
}
declare const __dirname: string;
declare const process: { argv: string[]; env: Record<string, string | undefined>; exitCode?: number; pid: number };

declare module "node:child_process" {
  function execFile(
    file: string,
    words: string[],
    options: { cwd: string; env: object },
    onEnd: (error: { code?: number | string; signal?: string } | null, output: string, errors: string) => void,
  ): void;
}

declare module "node:crypto" {
  interface Hash {
    update(contents: Buffer | string): Hash;
    digest(encoding: "hex"): string;
  }
  function createHash(algorithm: string): Hash;
}

declare module "node:fs" {
  interface Stats {
    isFile(): boolean;
    mtimeMs: number;
  }
  function copyFileSync(source: string, destination: string): void;
  function existsSync(path: string): boolean;
  function lstatSync(path: string, options?: { throwIfNoEntry: boolean }): Stats | undefined;
  function mkdirSync(path: string, options?: { recursive: boolean }): void;
  function readdirSync(path: string): string[];
  function readFileSync(path: string): Buffer;
  function readFileSync(path: string, encoding: "utf8"): string;
  function renameSync(source: string, destination: string): void;
  function rmdirSync(path: string): void;
  function unlinkSync(path: string): void;
  function writeFileSync(path: string, contents: Buffer | string, options?: { flag: string }): void;
}

declare module "node:path" {
  function basename(path: string): string;
  function dirname(path: string): string;
  function join(...parts: string[]): string;
  function resolve(...parts: string[]): string;
}

declare module "node:timers/promises" {
  function setTimeout(delayMs: number, value?: undefined, options?: { signal: AbortSignal }): Promise<void>;
}

declare module "node:url" {
  function pathToFileURL(path: string): URL;
}
