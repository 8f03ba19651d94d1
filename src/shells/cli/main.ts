import { CommanderError } from "commander";
import { describeFailure } from "../node/failure.js";
import { providePacks } from "../node/provide-packs.js";
import { withoutSecrets } from "../node/secrets.js";
import { EXIT_FAILED, EXIT_WRONG_CALL, exitWhenOutputFails, tell, UsageError } from "./output.js";
import { program } from "./program.js";

providePacks();
exitWhenOutputFails();
program.parseAsync().catch((error) => {
  // Commander has printed its own message by now. It throws after --help and --version too.
  if (error instanceof CommanderError) process.exitCode = error.exitCode && EXIT_WRONG_CALL;
  else {
    const isWrongCall = error instanceof UsageError;
    tell(isWrongCall ? error.message : withoutSecrets(describeFailure(error).message));
    process.exitCode = isWrongCall ? EXIT_WRONG_CALL : EXIT_FAILED;
  }
});
