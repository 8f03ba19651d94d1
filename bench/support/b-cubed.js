/** B-cubed (Bagga and Baldwin, 1998) of one grouping of ids against the true one: the means over the ids. */
export function bCubed(groups, truth) {
  const trueGroups = new Map(truth.flatMap((group) => group.map((id) => [id, group])));
  let [precision, recall] = [0, 0];
  for (const group of groups) {
    for (const id of group) {
      const shared = group.filter((other) => trueGroups.get(other) === trueGroups.get(id)).length;
      precision += shared / group.length / trueGroups.size;
      recall += shared / trueGroups.get(id).length / trueGroups.size;
    }
  }
  return { precision, recall, f1: (2 * precision * recall) / (precision + recall) };
}
