function processorTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The milliseconds on the clock, or under `--cpu` those that this process's threads have run for. */
export const now = process.env.BENCH_CLOCK === "cpu" ? processorTime : () => performance.now();
