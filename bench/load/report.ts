const percentile = (numbers, share) =>
  numbers.toSorted((a, b) => a - b)[Math.ceil(numbers.length * share) - 1];
export const median = (numbers) => percentile(numbers, 0.5);
export const worstOfHundred = (numbers) => percentile(numbers, 0.99);
export const figure = (number) => (number >= 100 ? number.toFixed(0) : number.toPrecision(3));

export function compare(what, ours, theirs, unit, target) {
  const ratio = ours / theirs;
  const verdict = target ? `, target ${target}×: ${ratio <= target ? 'met' : 'MISSED'}` : '';
  console.log(
    `  ${what}: ${figure(ours)} against ${figure(theirs)} ${unit} = ${ratio.toFixed(2)}×${verdict}`,
  );
}

export function atMost(what, value, unit, target) {
  console.log(`  ${what}: ${figure(value)}${unit}, target ${target}: ${value <= target ? 'met' : 'MISSED'}`);
}

export function atLeast(what, value, unit, target) {
  console.log(`  ${what}: ${figure(value)}${unit}, target ${target}: ${value >= target ? 'met' : 'MISSED'}`);
}
