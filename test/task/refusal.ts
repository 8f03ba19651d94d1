import { TidingsError } from "../../src/task/errors.js";

/** The `TidingsError` that `action` throws. Any other outcome fails the test. */
export function refusal(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof TidingsError) return error;
    throw error;
  }
  throw new Error("The input was accepted.");
}
