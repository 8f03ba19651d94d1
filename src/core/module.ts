import { base64 } from "./generated/binary.js";

/** Compiles the inlined core. Synchronous, so that the library needs no init call. */
export function compile(): WebAssembly.Module {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return new WebAssembly.Module(bytes);
}
