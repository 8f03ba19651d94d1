import { type ErrorCode, TidingsError } from "../../task/errors.js";

export interface Failure {
  code: ErrorCode | "internal-error";
  message: string;
  field?: string;
}

/** What to tell the user about anything thrown. Never a stack trace. */
export function describeFailure(error: unknown): Failure {
  if (error instanceof TidingsError) return { code: error.code, message: error.message, field: error.field };
  return { code: "internal-error", message: `internal error: ${String(error)}` };
}
