/** Python's files: paths are read as Windows reads them, and what the game changes is noted. */

import type { Interpreter } from "@playkit/python/interpreter";

interface Node {
  mode: number;
  /** A folder's entries, or a file's bytes. */
  contents: Record<string, Node>;
}

interface Stream {
  path: string;
  flags: number;
}

/** Emscripten's, which every way of opening a file goes through. */
interface FileSystem {
  root: Node;
  cwd(): string;
  isDir(mode: number): boolean;
  isFile(mode: number): boolean;
  analyzePath(path: string): { object: Node | null };
  mkdirTree(path: string): void;
  readFile(path: string): Uint8Array;
  writeFile(path: string, data: Uint8Array): void;
  unlink(path: string): void;
}

const TAKE_A_PATH = ["open", "stat", "lookupPath", "mkdir", "rmdir", "unlink", "chdir", "truncate"];
const NOT_KEPT = /^\/(dev|proc|tmp)\//;
const ACCESS_MODE = 3;

export class Disk {
  /** What was written, made or removed. A folder's path ends in a slash. Its keeper empties it. */
  readonly changed = new Set<string>();
  private readonly fs: FileSystem;

  constructor(interpreter: Interpreter) {
    this.fs = interpreter.runtime.FS as unknown as FileSystem;
    for (const name of TAKE_A_PATH) {
      this.before(name, (path: unknown, ...rest) => [this.forgiven(path), ...rest]);
    }
    // To `os.makedirs`, a path with backslashes is one name with no parents to make.
    this.before("mkdir", (path: string) => {
      if (path.includes("\\")) this.fs.mkdirTree(this.forgiven(`${path}/..`));
      if (!this.fs.analyzePath(path).object) this.note(`${this.forgiven(path)}/`);
    });
    this.before("rmdir", (path: string) => this.note(`${this.forgiven(path)}/`));
    this.before("rename", (...paths: string[]) => {
      const [from, to] = paths.map((path) => this.forgiven(path));
      for (const file of this.pathsAt(from)) this.note(file, to + file.slice(from.length));
      return [from, to];
    });
    this.before("unlink", (path: string) => this.note(this.forgiven(path)));
    // Not as a file is opened, which empties it: that must never be what is kept.
    for (const name of ["write", "close"]) {
      this.before(name, ({ path, flags }: Stream) => {
        if (flags & ACCESS_MODE) this.note(path);
      });
    }
  }

  /** A folder has no bytes. */
  read(path: string): Uint8Array | null {
    if (this.pathsAt(path.replace(/\/$/, ""))[0] !== path) return null;
    return path.endsWith("/") ? new Uint8Array() : this.fs.readFile(path);
  }

  /** Null removes a file, but never a folder, in which a later build may have files. */
  write(path: string, data: Uint8Array | null): void {
    if (data) this.fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    if (path.endsWith("/")) return;
    if (data) this.fs.writeFile(path, data);
    else if (this.read(path)) this.fs.unlink(path);
  }

  private note(...paths: string[]): void {
    for (const path of paths) {
      if (path.startsWith("/") && !NOT_KEPT.test(path)) this.changed.add(path);
    }
  }

  private pathsAt(path: string): string[] {
    const node = this.fs.analyzePath(path).object;
    if (!node || !this.fs.isDir(node.mode)) return node && this.fs.isFile(node.mode) ? [path] : [];
    const within = Object.keys(node.contents).flatMap((name) => this.pathsAt(`${path}/${name}`));
    return [`${path}/`, ...within];
  }

  /** `look` may give other arguments. */
  private before(name: string, look: (...values: never[]) => unknown): void {
    const methods = this.fs as unknown as Record<string, (...values: unknown[]) => unknown>;
    const method = methods[name];
    methods[name] = (...values) =>
      method.apply(this.fs, (look(...(values as never[])) as unknown[]) ?? values);
  }

  /** Absolute, with each name that exists spelt as it is stored. */
  private forgiven<Path>(path: Path): Path {
    if (typeof path !== "string" || !path) return path;
    const whole = /^[/\\]/.test(path) ? path : `${this.fs.cwd()}/${path}`;
    const walked: [name: string, node?: Node][] = [];
    for (const name of whole.split(/[/\\]/)) {
      if (name === "..") walked.pop();
      else if (name && name !== ".") {
        walked.push(this.entry(walked.length ? walked.at(-1)?.[1] : this.fs.root, name));
      }
    }
    return `/${walked.map(([name]) => name).join("/")}` as Path;
  }

  private entry(folder: Node | undefined, name: string): [name: string, node?: Node] {
    const entries = folder && this.fs.isDir(folder.mode) ? (folder.contents ?? {}) : {};
    if (Object.hasOwn(entries, name)) return [name, entries[name]];
    const wanted = folded(name);
    return Object.entries(entries).find(([stored]) => folded(stored) === wanted) ?? [name];
  }
}

const folded = (name: string): string => name.normalize().toLowerCase();
