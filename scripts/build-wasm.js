// Compiles assembly/ and inlines each build as text, so that the library loads without a file or a fetch.
// The release has shrinkLevel 1: at 0 the optimizer inlines every allocation, and the download grows by half.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";

const RADIX = 86;
const FIRST = 37;

/**
 * A character for a byte below RADIX, and for any other byte one more before it that counts the RADIXes.
 * Unlike base64 this keeps equal runs of bytes equal, and so gzips a fifth smaller.
 */
function encode(bytes) {
  const character = (digit) => String.fromCharCode(FIRST + digit);
  const carry = (byte) => (byte < RADIX ? "" : character(RADIX - 1 + Math.floor(byte / RADIX)));
  return Array.from(bytes, (byte) => carry(byte) + character(byte % RADIX)).join("");
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
await mkdir("src/wasm/generated", { recursive: true });

for (const [target, module] of [
  ["release", "binary.ts"],
  ["debug", "binary.debug.ts"],
]) {
  const { error } = await asc.main(["--target", target], { stderr: process.stderr });
  if (error) process.exit(1);
  const encoded = JSON.stringify(encode(await readFile(`build/${target}.wasm`)));
  const source = `export const RADIX = ${RADIX}, FIRST = ${FIRST}, encoded: string = ${encoded};\n`;
  await writeFile(`src/wasm/generated/${module}`, source);
}
