import { readOptions } from "../task/parameters.js";
import { ddrank } from "./ddrank.js";
import type { TextMethod } from "./method.js";
import { qpsum } from "./qpsum.js";

/** The default. It takes no options, so that it stays free to improve. */
export const auto: TextMethod<Record<never, never>> = {
  parameters: {},
  start: (input) =>
    input.aspectPrior
      ? ddrank.start(input, readOptions(ddrank.parameters))
      : qpsum.start(input, readOptions(qpsum.parameters)),
};
