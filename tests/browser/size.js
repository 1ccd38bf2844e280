// What is in the download, by crate and by asset. It takes the module as Cargo wrote it, with its names.
// Each part is packed by itself, so the parts add up to a little more than the whole.

import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, constants } from "node:zlib";

const [CUSTOM, IMPORT, CODE, DATA] = [0, 2, 10, 11];
const FUNCTION_NAMES = 1;
const MOST_ROWS = 30;
const ASSETS = fileURLToPath(new URL("../../assets/", import.meta.url));

class Reader {
  at = 0;

  constructor(bytes) {
    this.bytes = bytes;
  }

  number() {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte % 128) * scale;
      if (byte < 128) return value;
    }
  }

  /** Reads a length, and then that many bytes. */
  part() {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  /** Reads sections, each an id and its bytes, to the end. */
  *sections() {
    while (this.at < this.bytes.length) yield [this.number(), this.part()];
  }
}

/** A generic function counts for the first crate in its name, and for the standard library only if there is no other. */
function crateOf(symbol) {
  const crates = symbol.startsWith("_R")
    ? [...symbol.matchAll(/Cs\w+?_(\d+)_?/g)].map((it) => symbol.substr(it.index + it[0].length, Number(it[1])))
    : [...symbol.matchAll(/^_ZN(\d+)(?=[a-z])|(?:\$[A-Za-z0-9]+\$|[<& ]|^)([a-z_0-9]+)(?:\.\.|::)/g)].map((it) => it[2] ?? symbol.substr(it[0].length, Number(it[1])));
  return crates.find((name) => !["core", "alloc", "std"].includes(name)) ?? (crates.length > 0 ? "std" : "other");
}

function report(title, groups) {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
  const row = ([name, parts]) => {
    const bytes = Buffer.concat(parts);
    return { [title]: name, kB: Math.round(bytes.length / 1e3), packed: Math.round(brotliCompressSync(bytes, { params }).length / 1e3) };
  };
  const size = (parts) => parts.reduce((sum, part) => sum + part.length, 0);
  const sorted = [...groups].sort(([, a], [, b]) => size(b) - size(a));
  const rest = sorted.splice(MOST_ROWS).flatMap(([, parts]) => parts);
  console.table([...sorted, ...(rest.length > 0 ? [["the rest", rest]] : [])].map(row));
}

if (process.argv.length !== 3) throw new Error("usage: node size.js target/wasm32-unknown-unknown/web/vivarium.wasm");
const sections = [...new Reader(readFileSync(process.argv[2]).subarray(8)).sections()];
const section = (wanted) => new Reader(sections.find(([id]) => id === wanted)[1]);

const customs = sections.filter(([id]) => id === CUSTOM).map(([, bytes]) => new Reader(bytes));
const nameSection = customs.find((custom) => custom.part().toString() === "name");
const nameList = new Reader([...nameSection.sections()].find(([id]) => id === FUNCTION_NAMES)[1]);
const names = new Map(Array.from({ length: nameList.number() }, () => [nameList.number(), nameList.part().toString()]));

// The module imports only functions, and they are numbered before its own.
const [imported, code, crates] = [section(IMPORT).number(), section(CODE), new Map([["data, with the assets", [section(DATA).bytes]]])];
for (let index = 0, count = code.number(); index < count; index += 1) {
  const crate = crateOf(names.get(imported + index) ?? "");
  (crates.get(crate) ?? crates.set(crate, []).get(crate)).push(code.part());
}
report("crate", crates);

const filesIn = (path) => (statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesIn(join(path, name))) : [readFileSync(path)]);
report("asset", readdirSync(ASSETS).map((name) => [name, filesIn(join(ASSETS, name))]));
