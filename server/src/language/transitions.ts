/** The arc-standard transition system (Nivre 2004), on states that share their past so that a beam is cheap. */
export const MOVES = ['shift', 'left', 'right'] as const;
export const [SHIFT, LEFT, RIGHT] = [0, 1, 2];

/** A subtree on the stack. Tokens are counted from 1, and 0 is none. */
export interface Subtree {
  head: number;
  first: number;
  /** The outermost dependent on each side, and the one next to it. */
  left: number;
  secondLeft: number;
  right: number;
  secondRight: number;
  /** The first word of the outermost right dependent's phrase, such as its preposition. */
  rightStart: number;
  below: Subtree | undefined;
}

export interface State {
  stack: Subtree;
  next: number;
  score: number;
  move: number;
  previous: State | undefined;
}

function leaf(head: number, below: Subtree | undefined): Subtree {
  return { head, first: head, left: 0, secondLeft: 0, right: 0, secondRight: 0, rightStart: 0, below };
}

export const EMPTY = leaf(0, undefined);
export const START: State = { stack: EMPTY, next: 1, score: 0, move: SHIFT, previous: undefined };

export function isLegal({ stack, next }: State, move: number, length: number): boolean {
  return move === SHIFT ? next <= length : stack.below !== undefined && stack.below !== EMPTY;
}

function reduce(top: Subtree, move: number): Subtree {
  const { head, first, left, secondLeft, right, below } = top.below ?? EMPTY;
  if (move === RIGHT) return { head, first, left, secondLeft, right: top.head, secondRight: right, rightStart: top.first, below };
  const { secondRight, rightStart } = top;
  return { head: top.head, first, left: head, secondLeft: top.left, right: top.right, secondRight, rightStart, below };
}

export function advance(previous: State, move: number, score: number): State {
  const { stack, next } = previous;
  return move === SHIFT
    ? { stack: leaf(next, stack), next: next + 1, score, move, previous }
    : { stack: reduce(stack, move), next, score, move, previous };
}

/** Each token's head in a finished parse, counted from 0, with -1 for the root. */
export function headsOf(final: State): number[] {
  const heads = new Array<number>(final.next - 1).fill(-1);
  for (let state = final; state.previous; state = state.previous) {
    const { head, left, right } = state.stack;
    if (state.move !== SHIFT) heads[(state.move === LEFT ? left : right) - 1] = head - 1;
  }
  return heads;
}
