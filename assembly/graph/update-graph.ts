import { Ints, newInts, Slice } from "../slice";
import { addSelectedEdges } from "./cross-edges";
import { Edges } from "./edges";
import { Overlap } from "./overlap";
import { SentenceGraph } from "./sentence-graph";
import { Similarity } from "./similarity";

/**
 * The unified graph of UpdateSum (section 7.1): read sentences A, selected ones B′ and candidates B*.
 * A pick only adds its own edges; the indexes of A and B stay as they are.
 */
@unmanaged
export class UpdateGraph {
  private readonly isSelected: Ints;
  private selectedCount: i32 = 0;
  private readonly readEdges: Edges;
  private readonly selectedEdges: Edges;
  private readonly current: Overlap;
  private readonly read: Overlap;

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
    this.current = graph.current.overlap;
    this.read = graph.read.overlap;
  }

  /** Moves a sentence from B* to B′. */
  select(sentence: i32): void {
    this.isSelected[sentence] = 1;
    this.selectedCount++;
    if (!this.suppress) return;
    const graph = this.graph;
    addSelectedEdges(graph.neighbours, graph.current, graph.inverseNorms, this.selectedEdges, sentence);
  }

  /** W inside each group. */
  similarity(): Similarity {
    const graph = this.graph;
    const groups = new Slice<Overlap>(3);
    groups[0] = this.current;
    groups[1] = this.read;
    const selected = this.selectedAfter(0);
    if (selected.length === 0) groups.truncate(2);
    else if (this.incorporate)
      groups.truncate(2)[1] = graph.group(this.selectedAfter(graph.readCount)).overlap;
    else groups[2] = graph.group(selected).overlap;
    return new Similarity(graph.inverseNorms, groups, selected);
  }

  /** The cross edges from A and B′ to B*. */
  crossEdges(): Edges {
    const edges = new Edges(this.readEdges.count + this.selectedEdges.count);
    this.copyOpen(this.readEdges, edges);
    this.copyOpen(this.selectedEdges, edges);
    return edges;
  }

  private copyOpen(from: Edges, to: Edges): void {
    for (let e = 0; e < from.count; e++) {
      if (!this.isSelected[from.candidate[e]]) to.add(from.known[e], from.candidate[e], from.weight[e]);
    }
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

export function selectSentence(graph: UpdateGraph, sentence: i32): void {
  graph.select(sentence);
}
