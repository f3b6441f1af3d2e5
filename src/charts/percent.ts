/** A share from 0 to 1 as a percentage with one decimal place. */
export function percent(share: number): number {
  return Math.round(share * 1000) / 10;
}
