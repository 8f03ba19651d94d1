import { encoded, FIRST, RADIX } from "./generated/binary.js";

/** Compiles the core that scripts/build-wasm.js inlined. Synchronous, so that the library needs no init call. */
export function compile(): WebAssembly.Module {
  const bytes = new Uint8Array(encoded.length);
  let length = 0;
  for (let i = 0; i < encoded.length; i++) {
    const digit = encoded.charCodeAt(i) - FIRST;
    if (digit < RADIX) bytes[length++] += digit;
    else bytes[length] = (digit - RADIX + 1) * RADIX;
  }
  return new WebAssembly.Module(bytes.subarray(0, length));
}
