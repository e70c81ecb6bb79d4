interface Visit<Node> {
  node: Node;
  /** The dependencies that have yet to be followed. */
  ahead: Node[];
  /** The node's index in the list of open nodes, and the lowest index that can be reached from it. */
  place: number;
  earliest: number;
}

/**
 * Lists `start` and all that it depends on, dependencies first. Nodes that depend on each other are in one group.
 * This is Tarjan's algorithm, with a stack of its own so that a long chain cannot overflow the call stack.
 */
export function groupsInOrder<Node>(start: Node, dependenciesOf: (node: Node) => readonly Node[]): Node[][] {
  const groups: Node[][] = [];
  const open: Node[] = [];
  const places = new Map<Node, number>();
  const enter = (node: Node): Visit<Node> => {
    const place = open.push(node) - 1;
    places.set(node, place);
    return { node, ahead: [...dependenciesOf(node)], place, earliest: place };
  };
  const path = [enter(start)];
  for (let visit = path.at(-1); visit; visit = path.at(-1)) {
    const next = visit.ahead.at(-1);
    if (next === undefined) {
      path.pop();
      const group = visit.earliest === visit.place ? open.splice(visit.place) : [];
      for (const node of group) places.set(node, Number.POSITIVE_INFINITY);
      if (group.length > 0) groups.push(group);
      else places.set(visit.node, visit.earliest);
    } else if (places.has(next)) {
      visit.earliest = Math.min(visit.earliest, places.get(next) as number);
      visit.ahead.pop();
    } else path.push(enter(next));
  }
  return groups;
}
