// The modules that `cargo web` writes beside the page's own scripts.

declare module "*/game.js" {
  export default function start(options: { module_or_path: Response | WebAssembly.Module }): Promise<unknown>;
  export class WorkerSearch {
    static open(request: string): WorkerSearch | undefined;
    answer(order: string): string | undefined;
  }
}

declare module "*/facts.js" {
  /** The size of game.bin, which a host may not tell. */
  export const downloadBytes: number;
  /** By language tag, then by key. */
  export const words: Record<string, Record<string, string>>;
}

declare module "*/unpack.js" {
  export default function start(options: { module_or_path: Response }): Promise<unknown>;
  export class Unpacker {
    static create(): Unpacker;
    push(packed: Uint8Array): Uint8Array;
    finish(): Uint8Array;
  }
}
