declare module "*.wasm" {
  const module: WebAssembly.Module;
  export default module;
}

/** A few files of assembly/ hold only constants, and are imported here too, so that each table is written once. */
type i32 = number;
