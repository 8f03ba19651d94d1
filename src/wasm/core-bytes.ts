import { binary } from "./generated/binary.js";

/** The core, from a string in the bundle, so that the library loads without a file or a fetch. */
export function coreBytes(): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}
