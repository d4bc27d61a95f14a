// What tools/build.js supplies, and a library that ships no types.

declare module "build:core-glue" {
  export default function createCore(options: object): Promise<unknown>;
}

declare module "build:check-glue" {
  export default function createCheckCore(options: object): Promise<unknown>;
}

declare module "build:workspace" {
  /** Paths in the site. */
  export const wasm: string;
  export const worker: string;
  export const catalogues: Record<string, Record<string, string>>;
  /** The source of a wrong solution. */
  export const example: string;
}

declare module "build:data" {
  /** Paths in the site. */
  export const workspaceFiles: { script: string; style: string };
  export const publicUrl: string;
  /** By language, then by code. */
  export const catalogues: Record<string, Record<string, string>>;
  /** By rule set, then by file extension. */
  export const listings: Record<string, Record<string, string>>;
}

declare module "gifenc" {
  type Palette = number[][];
  export function quantize(rgba: Uint8ClampedArray, maxColors: number): Palette;
  export function applyPalette(rgba: Uint8ClampedArray, palette: Palette): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(
      indexed: Uint8Array,
      width: number,
      height: number,
      options: { palette?: Palette; delay: number },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
