import { TidingsError } from "../task/errors.js";

/** Refuses work past a method's stated size. `what` names the thing counted. */
export function checkLimit(method: string, size: number, limit: number, what: string, instead: string): void {
  if (size <= limit) return;
  const [most, found] = [limit, size].map((count) => count.toLocaleString("en-US"));
  const message = `method ${method} takes at most ${most} ${what}, and this input has ${found}. Use ${instead}.`;
  throw new TidingsError("limit-exceeded", message, { field: "method" });
}
