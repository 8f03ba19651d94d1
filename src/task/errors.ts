export type ErrorCode =
  | "invalid-value"
  | "missing-field"
  | "unknown-field"
  | "unknown-method"
  | "unknown-option"
  | "unknown-language"
  | "limit-exceeded"
  | "unreadable-input"
  | "damaged-memory"
  | "newer-memory"
  | "unknown-memory"
  | "storage-failure"
  | "timeout"
  | "overloaded"
  | "worker-crashed"
  | "core-failure";

/** The one error that tidings throws. `code` is stable; the message names the field and what to do. */
export class TidingsError extends Error {
  override readonly name = "TidingsError";
  readonly code: ErrorCode;
  /** The path of the field at fault, such as `current[2].date`, where there is one. */
  readonly field: string | undefined;

  constructor(code: ErrorCode, message: string, details: { field?: string; cause?: unknown } = {}) {
    super(message, "cause" in details ? { cause: details.cause } : undefined);
    this.code = code;
    this.field = details.field;
  }
}
