export type BaselineExports = Record<never, never>;
