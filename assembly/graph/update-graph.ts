import { mark, release } from "../arena";
import { Ints, newInts, Slice, Vector } from "../slice";
import { EDGE_LIMIT, STRONGEST } from "./cross-edges";
import { Edges } from "./edges";
import { addIfEdge, Matrix } from "./given";
import { Group, Overlap } from "./group";
import { SentenceGraph } from "./sentence-graph";
import { Similarity } from "./similarity";

/** A degree under this is rounding error from removing the last edge: any real edge weighs more. */
const NO_DEGREE: f64 = 1e-9;

/**
 * The unified graph of UpdateSum (section 7.1): read sentences A, selected ones B′ and candidates B*.
 * A pick only changes its neighbours' degrees and adds its own edges; the indexes of A and B stay as they are.
 */
@unmanaged
export class UpdateGraph {
  readonly isSelected: Ints;
  private selectedCount: i32 = 0;
  private readonly readEdges: Edges;
  private readonly selectedEdges: Edges;
  /** Each sentence's degree inside its group. Never null once the constructor has run. */
  private degrees: Vector | null = null;

  constructor(
    readonly graph: SentenceGraph,
    /** -I: B′ joins A. Otherwise (-S) it is a group of its own. */
    private readonly incorporate: bool,
    /** -N: a score is divided by the root of its degree over the cross edges. */
    readonly normalized: bool,
    /** Without suppression there are no cross edges, and none is looked for. */
    private readonly suppress: bool,
  ) {
    this.isSelected = newInts(graph.count);
    this.readEdges = suppress ? graph.edges : new Edges(0);
    this.selectedEdges = new Edges(0);
    this.degrees = this.similarity().degrees();
  }

  /** Moves a sentence from B* to B′, and adjusts the scores `f` to start the next solve from. */
  select(sentence: i32, f: Vector): void {
    const degrees = changetype<Vector>(this.degrees);
    const given = this.graph.given;
    if (given) {
      this.selectByMatrix(sentence, given, degrees);
      return;
    }
    const edges = this.selectedEdges;
    const before = edges.count;
    degrees[sentence] = 0;
    if (this.incorporate) this.relink(sentence, this.graph.read, degrees, f);
    this.relink(sentence, this.graph.current, degrees, f);
    if (edges.count > EDGE_LIMIT) edges.keepStrongest(before, STRONGEST);
    this.isSelected[sentence] = 1;
    this.selectedCount++;
  }

  /** S = D^-1/2 W D^-1/2 inside each group. */
  normalizedSimilarity(): Similarity {
    return this.similarity().normalize(changetype<Vector>(this.degrees));
  }

  /** The cross edges from A and B′ to B*. */
  crossEdges(): Edges {
    if (this.selectedCount === 0) return this.readEdges;
    const edges = new Edges(this.readEdges.count + this.selectedEdges.count);
    this.copyOpen(this.readEdges, edges);
    this.copyOpen(this.selectedEdges, edges);
    return edges;
  }

  /** The degrees are summed anew, since a given weight may be smaller than the rounding of a subtraction. */
  private selectByMatrix(pick: i32, w: Matrix, degrees: Vector): void {
    this.isSelected[pick] = 1;
    this.selectedCount++;
    for (let j = this.graph.readCount; this.suppress && j < w.length; j++)
      addIfEdge(w, pick, j, this.selectedEdges);
    const scratch = mark();
    degrees.assign(this.similarity().degrees());
    release(scratch);
  }

  /** A pick joins the group of its known neighbours, and leaves that of the candidates among them. */
  private relink(pick: i32, group: Group, degrees: Vector, f: Vector): void {
    const graph = this.graph;
    const neighbours = graph.neighbours;
    neighbours.all(pick, group.postings);
    for (let k = 0; k < neighbours.count; k++) {
      const other = neighbours.found[k];
      if (other === pick) continue;
      const shared = neighbours.overlap[other];
      const weight = f64(shared) * graph.inverseNorms[pick] * graph.inverseNorms[other];
      if (other < graph.readCount || this.isSelected[other]) {
        degrees[other] += weight;
        degrees[pick] += weight;
        continue;
      }
      const degree = degrees[other] - weight < NO_DEGREE ? 0 : degrees[other] - weight;
      // It is f / √degree that is smooth over the graph, and so changes least.
      f[other] *= sqrt(degree / degrees[other]);
      degrees[other] = degree;
      if (this.suppress && Edges.isEdge(shared, graph.sentences.size(pick), graph.sentences.size(other))) {
        this.selectedEdges.add(pick, other, weight);
      }
    }
  }

  private similarity(): Similarity {
    const graph = this.graph;
    const groups = new Slice<Overlap>(3);
    groups[0] = graph.current.overlap;
    groups[1] = graph.read.overlap;
    const selected = this.selectedAfter(0);
    if (selected.length === 0) groups.truncate(2);
    else if (this.incorporate)
      groups.truncate(2)[1] = graph.group(this.selectedAfter(graph.readCount)).overlap;
    else groups[2] = graph.group(selected).overlap;
    return new Similarity(graph.inverseNorms, groups, selected);
  }

  private copyOpen(from: Edges, to: Edges): void {
    const isSelected = this.isSelected;
    let count = to.count;
    for (let e = 0; e < from.count; e++) {
      if (!isSelected[from.candidate[e]]) to.put(count++, from.known[e], from.candidate[e], from.weight[e]);
    }
    to.count = count;
    if (from.pruned) to.pruned = true;
  }

  /** The first `leading` sentences and then the selected ones, ascending. */
  private selectedAfter(leading: i32): Ints {
    const members = newInts(leading + this.selectedCount);
    for (let i = 0, m = 0; m < members.length; i++) if (i < leading || this.isSelected[i]) members[m++] = i;
    return members;
  }
}

export function newUpdateGraph(
  graph: SentenceGraph,
  incorporate: bool,
  normalized: bool,
  suppress: bool,
): UpdateGraph {
  return new UpdateGraph(graph, incorporate, normalized, suppress);
}

export function selectSentence(graph: UpdateGraph, sentence: i32, f: Vector): void {
  graph.select(sentence, f);
}
