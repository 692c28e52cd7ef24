import { curveStepAfter, line } from "d3-shape";
import { type Answer, POOLS, type Trace } from "../../core/analysis/cascade/trace.ts";

export const BOX = { width: 164, height: 43, pitch: 49 };
export const NODE_RADIUS = 13;
export const HEIGHT = BOX.pitch * (POOLS.length - 1) + BOX.height;

const STAGES = ["a", "b", "c"] as const;
const FIRST_NODE = BOX.width + 22;
const NODE_PITCH = 34;

interface Point {
  readonly x: number;
  readonly y: number;
  /** Who comes out of it. */
  readonly answer?: Answer;
}

const elbow = line<Point>(
  ({ x }) => x,
  ({ y }) => y,
).curve(curveStepAfter);

/** The four finalists down the left, and a staircase of stages that takes them in one at a time. */
export function placeBracket({ finalists, matches }: Pick<Trace, "finalists" | "matches">) {
  const boxes = POOLS.map((pool, row) => {
    const top = row * BOX.pitch;
    return { pool, top, x: BOX.width, y: top + BOX.height / 2, answer: finalists[pool] };
  });
  const wires: { path: string; answer?: Answer }[] = [];
  let leader: Point = boxes[0];
  const nodes = STAGES.map((stage, step) => {
    const challenger = boxes[step + 1];
    const index = matches.findIndex((match) => match.stage === stage);
    const answer = index < 0 ? (leader.answer ?? challenger.answer) : matches[index].winner;
    const node = { stage, x: FIRST_NODE + step * NODE_PITCH, y: (leader.y + challenger.y) / 2, answer };
    for (const from of [leader, challenger]) wires.push({ path: elbow([from, node]) ?? "", answer: from.answer });
    leader = node;
    return { ...node, match: index < 0 ? undefined : index };
  });
  const end = { ...leader, x: leader.x + NODE_RADIUS + 8 };
  wires.push({ path: elbow([leader, end]) ?? "", answer: end.answer });
  return { boxes, nodes, wires, end };
}
