import { expect, test } from "vitest";
import { bootstrap } from "../../../src/research/eval/bootstrap.js";

const coins = Array.from({ length: 100 }, (_, index) => index % 2);

test("the interval of 100 coin tosses is the binomial one", () => {
  const { mean, low, high } = bootstrap(coins.map((coin) => [coin]));
  expect(mean).toBe(0.5);
  expect(Math.abs(low - 0.4)).toBeLessThan(0.011);
  expect(Math.abs(high - 0.6)).toBeLessThan(0.011);
});

test("copies of a task within its group do not narrow the interval", () => {
  expect(bootstrap(coins.map((coin) => Array(8).fill(coin)))).toEqual(bootstrap(coins.map((coin) => [coin])));
});

test("the mean is over tasks, not groups", () => {
  expect(bootstrap([[1, 1, 1], [0]])).toEqual({ mean: 0.75, low: 0, high: 1 });
});

test("one group gives no interval", () => {
  expect(bootstrap([[1, 2]])).toEqual({ mean: 1.5, low: null, high: null });
});
