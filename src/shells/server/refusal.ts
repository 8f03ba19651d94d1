import { escapeLine, renderJson } from "../../report/escape.js";
import type { ErrorCode } from "../../task/errors.js";
import { describeFailure } from "../node/failure.js";

/** The status of each error code, where a `Refusal` gives no other. */
export const STATUS = {
  "invalid-value": 400,
  "missing-field": 400,
  "unknown-field": 400,
  "unknown-method": 400,
  "unknown-option": 400,
  "unknown-language": 400,
  "limit-exceeded": 400,
  "unreadable-input": 400,
  "damaged-memory": 400,
  "newer-memory": 400,
  unauthorized: 401,
  forbidden: 403,
  "not-found": 404,
  "unknown-memory": 404,
  "method-not-allowed": 405,
  "worker-crashed": 500,
  "core-failure": 500,
  "storage-failure": 500,
  "internal-error": 500,
  overloaded: 503,
  timeout: 504,
} satisfies Record<ErrorCode, number> & Record<string, number>;

type Code = keyof typeof STATUS;

/** An error as a client gets it. No header may hold anything that a client sent. */
export class Refusal extends Error {
  constructor(
    private readonly code: Code,
    message: string,
    private readonly details: { status?: number; headers?: Record<string, string>; field?: string } = {},
  ) {
    super(message);
  }

  get status(): number {
    return this.details.status ?? STATUS[this.code];
  }

  static from(error: unknown): Refusal {
    if (error instanceof Refusal) return error;
    const { code, message, field } = describeFailure(error);
    return new Refusal(code, message, { field });
  }

  toJSON(): object {
    return { error: { code: this.code, message: this.message, field: this.details.field } };
  }

  toResponse(): Response {
    const headers = { "Content-Type": "application/json", ...this.details.headers };
    return new Response(renderJson(this), { status: this.status, headers });
  }
}

/** Reports a fault of the server's own. Its message may quote a task. */
export function logFault({ message }: Error): void {
  console.error(`tidings: ${escapeLine(message)}`);
}

export function overloaded(reason: string): Refusal {
  return new Refusal("overloaded", `${reason} Try again shortly.`, { headers: { "Retry-After": "1" } });
}
