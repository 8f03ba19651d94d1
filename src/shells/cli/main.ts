import { CommanderError } from "commander";
import { describeFailure } from "../node/failure.js";
import { providePacks } from "../node/provide-packs.js";
import { withoutSecrets } from "../node/secrets.js";
import { EXIT_FAILED, EXIT_WRONG_CALL, exitWhenOutputFails, tell, UsageError } from "./output.js";
import { createProgram } from "./program.js";

/** Reports an error and gives the exit status for it. */
function report(error: unknown): number {
  // Commander has printed its own message by now. It throws after --help and --version too.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_WRONG_CALL;
  if (error instanceof UsageError) {
    tell(error.message);
    return EXIT_WRONG_CALL;
  }
  tell(withoutSecrets(describeFailure(error).message));
  return EXIT_FAILED;
}

providePacks();
exitWhenOutputFails();
createProgram()
  .parseAsync()
  .catch((error) => {
    process.exitCode = report(error);
  });
