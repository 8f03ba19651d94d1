// The export list of the baselines.
