/** Abramowitz and Stegun's formula 26.2.23, which is right to three decimals. */
const DEVIATE_NUMERATOR = [2.515517, 0.802853, 0.010328];
const DEVIATE_DENOMINATOR = [1, 1.432788, 0.189269, 0.001308];

function polynomial(coefficients: readonly number[], x: number): number {
  return coefficients.reduceRight((value, coefficient) => value * x + coefficient, 0);
}

/** The point of the standard normal distribution that has this share above it, for a share of up to a half. */
function normalDeviate(tail: number): number {
  const t = Math.sqrt(-2 * Math.log(tail));
  return t - polynomial(DEVIATE_NUMERATOR, t) / polynomial(DEVIATE_DENOMINATOR, t);
}

/**
 * How many errors C4.5 expects of a leaf that made `errors` on `weight` training instances: the upper limit of the binomial
 * confidence interval. The limit is exact for no errors, and otherwise Wilson's, with a correction for continuity.
 */
export function pessimisticErrors(weight: number, errors: number, confidence: number): number {
  if (weight === 0) return 0;
  if (errors === 0) return weight * (1 - confidence ** (1 / weight));
  const z = normalDeviate(confidence);
  const seen = errors + 0.5;
  return weight * (seen + z * z / 2 + z * Math.sqrt(seen * (1 - seen / weight) + z * z / 4)) / (weight + z * z);
}
