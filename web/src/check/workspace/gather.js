// The files in what was opened or dropped: files, folders and zips.

import { unzipSync } from "fflate";
import { decode } from "../../base/text-file.js";
import { calls } from "../../core/core.js";

/** @typedef {{name: string, file: File, isChosen?: boolean}} Found Chosen by hand, or in a folder. */
/** @typedef {{files: Found[], leftOut: string[], room: number}} Gathering `room` is for unpacking. */

/** A dropped folder may be a whole repository. */
const MAX_ENTRIES_SEEN = 5000;
const MAX_ZIP_BYTES = 64 << 20;
const HIDDEN = /(^|\/)(\.|(node_modules|__MACOSX)(\/|$))/;

export class TooManyFiles extends Error {}

/** @param {string} name */
const isWanted = (name) => !HIDDEN.test(name) && calls.kindOfFile(name) !== "unknown";

/** @type {(folder: FileSystemDirectoryEntry) => AsyncGenerator<FileSystemEntry>} */
async function* entriesBelow(folder) {
  const reader = folder.createReader();
  /** @type {() => Promise<FileSystemEntry[]>} It gives a hundred at a time. */
  const more = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let entries = await more(); entries.length > 0; entries = await more()) {
    for (const entry of entries) {
      if (entry.isFile || HIDDEN.test(entry.name)) yield entry;
      else yield* entriesBelow(/** @type {FileSystemDirectoryEntry} */ (entry));
    }
  }
}

/** @type {(entry: FileSystemEntry) => Promise<File>} */
const fileOf = (entry) =>
  new Promise((resolve, reject) =>
    /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
  );

/** A name that is not marked as UTF-8 comes as one letter a byte. Windows writes CP949 there. @param {string} name */
function decodedName(name) {
  if (/[\u0100-\uffff]/.test(name)) return name;
  return decode(Uint8Array.from(name, (letter) => letter.charCodeAt(0))).replaceAll("\\", "/");
}

/** @type {(found: Found, all: Gathering, depth?: number) => Promise<void>} */
async function add(found, all, depth = 0) {
  const { name, file } = found;
  if (calls.kindOfFile(name) !== "archive") return void all.files.push(found);
  /** @param {{name: string, originalSize: number}} entry */
  const filter = (entry) => {
    if (entry.name.endsWith("/")) return false;
    if (!isWanted(entry.name) || entry.originalSize > all.room) {
      all.leftOut.push(`${name}/${decodedName(entry.name)}`);
      return false;
    }
    all.room -= entry.originalSize;
    return true;
  };
  let entries;
  try {
    // A course's zip often holds a zip for each student, but none deeper.
    if (depth > 1 || file.size > MAX_ZIP_BYTES) throw new RangeError();
    entries = Object.entries(unzipSync(new Uint8Array(await file.arrayBuffer()), { filter }));
  } catch {
    return void all.files.push(found);
  }
  for (const [path, bytes] of entries) {
    const inner = `${name}/${decodedName(path)}`;
    await add(
      { name: inner, file: new File([/** @type {BlobPart} */ (bytes)], inner) },
      all,
      depth + 1,
    );
  }
}

/**
 * A zip that cannot be opened stays among the files.
 * @param {(File | FileSystemEntry)[]} chosen
 */
export async function gather(chosen) {
  /** @type {Gathering} */
  const all = { files: [], leftOut: [], room: MAX_ZIP_BYTES };
  for (const item of chosen) {
    if (item instanceof File || item.isFile) {
      const file = item instanceof File ? item : await fileOf(item);
      await add({ name: item.name, file, isChosen: true }, all);
      continue;
    }
    for await (const entry of entriesBelow(/** @type {FileSystemDirectoryEntry} */ (item))) {
      const name = entry.fullPath.slice(1);
      if (all.files.length + all.leftOut.length > MAX_ENTRIES_SEEN) throw new TooManyFiles();
      if (entry.isFile && isWanted(entry.name)) await add({ name, file: await fileOf(entry) }, all);
      else all.leftOut.push(name);
    }
  }
  if (all.files.length > MAX_ENTRIES_SEEN) throw new TooManyFiles();
  all.files.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  return all;
}
