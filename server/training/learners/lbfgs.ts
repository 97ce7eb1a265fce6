const HISTORY = 6;
const MAX_ITERATIONS = 200;
/** The search ends when an iteration lowers the loss by less than this share of it. */
const TOLERANCE = 1e-4;
/** The share of the promised decrease that a step must deliver (Armijo's condition). */
const SUFFICIENT_DECREASE = 1e-4;

export type Objective = (point: Float64Array) => { loss: number; gradient: Float64Array };

interface Move {
  step: Float64Array;
  gradientChange: Float64Array;
  curvature: number;
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

function addTo(target: Float64Array, factor: number, vector: Float64Array): Float64Array {
  for (let i = 0; i < target.length; i++) target[i] += factor * vector[i];
  return target;
}

function divided(vector: Float64Array, divisors: Float64Array): Float64Array {
  const quotient = new Float64Array(vector.length);
  for (let i = 0; i < vector.length; i++) quotient[i] = vector[i] / divisors[i];
  return quotient;
}

/** The gradient times the inverse Hessian, as estimated from the latest moves, newest first. */
function ascent(gradient: Float64Array, moves: Move[], stiffness: Float64Array): Float64Array {
  const rest = gradient.slice();
  const shares = moves.map(({ step, gradientChange, curvature }) => {
    const share = dot(step, rest) / curvature;
    addTo(rest, -share, gradientChange);
    return share;
  });
  const [latest] = moves;
  const scale = latest ? latest.curvature / dot(latest.gradientChange, divided(latest.gradientChange, stiffness)) : 1;
  const direction = addTo(new Float64Array(rest.length), scale, divided(rest, stiffness));
  for (let i = moves.length - 1; i >= 0; i--) {
    addTo(direction, shares[i] - dot(moves[i].gradientChange, direction) / moves[i].curvature, moves[i].step);
  }
  return direction;
}

/**
 * The point where a smooth, positive loss is least, by limited-memory BFGS from the origin.
 * @param stiffness A rough second derivative for each dimension. It only makes the search shorter.
 */
export function minimise(objective: Objective, stiffness: Float64Array): Float64Array {
  let point: Float64Array = new Float64Array(stiffness.length);
  let here = objective(point);
  let moves: Move[] = [];
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    const direction = ascent(here.gradient, moves, stiffness);
    const slope = dot(direction, here.gradient);
    let [next, there] = [point, here];
    for (let length = 1; length > Number.EPSILON; length /= 2) {
      next = addTo(point.slice(), -length, direction);
      there = objective(next);
      if (there.loss <= here.loss - SUFFICIENT_DECREASE * length * slope) break;
    }
    if (here.loss - there.loss <= TOLERANCE * here.loss) break;
    const step = addTo(next.slice(), -1, point);
    const gradientChange = addTo(there.gradient.slice(), -1, here.gradient);
    const curvature = dot(step, gradientChange);
    // Sets of allowed labels make the loss concave in places, and such a move would turn the next direction uphill.
    if (curvature > 0) moves = [{ step, gradientChange, curvature }, ...moves].slice(0, HISTORY);
    [point, here] = [next, there];
  }
  return point;
}
