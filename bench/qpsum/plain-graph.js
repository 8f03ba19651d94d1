// The prepared graph of assembly/graph/ in plain JavaScript. Only `Gather.apply` is timed.

const LANES = 4;

/** A 0/1 sparse matrix in the core's layout (assembly/graph/gather.ts). `zero` indexes a 0 in every input. */
class Gather {
  constructor(matrix, zero) {
    const rows = [...matrix.keys()].sort((a, b) => matrix[b].length - matrix[a].length);
    while (rows.length % LANES !== 0) rows.push(rows.at(-1));
    const [ends, sources] = [[], []];
    for (let lane = 0; lane < rows.length; lane += LANES) {
      const slice = rows.slice(lane, lane + LANES).map((row) => matrix[row]);
      for (const k of slice[0].keys()) sources.push(...slice.map((items) => items[k] ?? zero));
      ends.push(sources.length);
    }
    this.rows = Int32Array.from(rows);
    this.ends = Int32Array.from(ends);
    this.sources = Int32Array.from(sources);
  }

  apply(input, out) {
    const { rows, ends, sources } = this;
    for (let lane = 0, at = 0; lane < rows.length; lane += LANES) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (const end = ends[lane >> 2]; at < end; at += LANES) {
        a += input[sources[at]];
        b += input[sources[at + 1]];
        c += input[sources[at + 2]];
        d += input[sources[at + 3]];
      }
      out[rows[lane]] = a;
      out[rows[lane + 1]] = b;
      out[rows[lane + 2]] = c;
      out[rows[lane + 3]] = d;
    }
  }
}

const sharedCount = (a, b) => a.filter((term) => b.includes(term)).length;
const cosine = (a, b) => sharedCount(a, b) / Math.sqrt(a.length * b.length) || 0;

/** For each term that several sentences of a set hold, those sentences. */
function postingsOf(sentences, first) {
  const holders = new Map(sentences.flat().map((term) => [term, []]));
  for (const [i, terms] of sentences.entries()) for (const term of terms) holders.get(term).push(first + i);
  return [...holders.values()].filter((members) => members.length > 1);
}

function crossEdges(previous, current) {
  const edges = previous.flatMap((a, i) =>
    current.flatMap((b, j) => (cosine(a, b) >= 0.3 - 1e-12 ? [[i, previous.length + j, cosine(a, b)]] : [])),
  );
  return {
    known: Int32Array.from(edges, (edge) => edge[0]),
    candidate: Int32Array.from(edges, (edge) => edge[1]),
    weight: Float64Array.from(edges, (edge) => edge[2]),
  };
}

/** The term lists must not repeat a term within a sentence. */
export function preparePlain({ previous, current, topic }) {
  const sentences = [...previous, ...current];
  const postings = [...postingsOf(previous, 0), ...postingsOf(current, previous.length)];
  const shared = sentences.map(() => []);
  for (const [term, members] of postings.entries()) for (const i of members) shared[i].push(term);
  return {
    size: sentences.length,
    readCount: previous.length,
    termCount: postings.length,
    byTerm: new Gather(postings, sentences.length),
    bySentence: new Gather(shared, postings.length),
    selfOverlap: Float64Array.from(shared, (terms) => terms.length),
    inverseNorms: Float64Array.from(sentences, (terms) =>
      terms.length > 0 ? 1 / Math.sqrt(terms.length) : 0,
    ),
    prior: Float64Array.from(sentences, (terms) => cosine(terms, topic)),
    edges: crossEdges(previous, current),
  };
}
