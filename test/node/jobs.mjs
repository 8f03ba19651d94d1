export const echo = ({ input }) => ({ value: input });

export const spin = () => {
  for (;;);
};

export const hog = () => {
  for (const kept = []; ; ) kept.push(new Array(1e5).fill(kept.length));
};
