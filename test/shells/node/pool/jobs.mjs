export const echo = ({ input }) => ({ value: input });

export const spin = ({ clock }) => {
  if (clock) Atomics.store(clock, 0, process.hrtime.bigint());
  for (;;);
};

export const hog = () => {
  for (const kept = []; ; ) kept.push(new Array(1e5).fill(kept.length));
};

export const waitAt = ({ input: gate, clock }) => {
  Atomics.store(clock, 0, process.hrtime.bigint());
  Atomics.store(gate, 0, 1);
  Atomics.wait(gate, 0, 1);
  return { value: "passed" };
};
