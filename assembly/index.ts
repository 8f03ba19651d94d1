export { mark, release, reset } from "./arena";
export { centroidCosines, topicCosines } from "./graph/prior";
export { newRows } from "./graph/rows";
export { completeGraph, newGraph } from "./graph/sentence-graph";
export { newUpdateGraph, selectSentence } from "./graph/update-graph";
export { newInts, newVector } from "./slice";
export { newWeights } from "./solvers/objective";
export { newProgress, outcome } from "./solvers/progress";
export { qpsum } from "./solvers/qpsum";
