/** How many of the rising limits the value reaches. */
export function bucket(value: number, limits: readonly number[]): number {
  let reached = 0;
  while (reached < limits.length && value >= limits[reached]) reached++;
  return reached;
}
