// Inputs that several tests and benchmarks use.

export const lines = (game) => `${game.replaceAll("/", "\n")}\n`;

export const SAMPLE_1 = lines("6/3/3 4/2 5/5 3/3/3 D/15 L/17 D");
export const SAMPLE_2 = lines("10/4/1 2/1 3/1 4/1 5/4/8 D/10 D/11 D/13 L");
export const SAMPLE_3 = lines("10/5/1 5/1 3/1 2/1 6/1 7/4/8 D/10 D/11 D/13 L");
export const LINK_1 = "#v=1&n=6&a=3.4-2.5-5.3&m=3D15L17D";
export const LINK_3 = "#v=1&n=10&a=1.5-1.3-1.2-1.6-1.7&m=8D10D11D13L";

const textOf = (size, apples, turns) =>
  `${[size, apples.length, ...apples, turns.length, ...turns].join("\n")}\n`;

// Laps of the border, with apples on the first cells of the way.
export function borderLaps(size, appleCount, turnCount) {
  const apples = Array.from({ length: appleCount }, (_, index) =>
    index < size - 1 ? `1 ${index + 2}` : `${index - size + 3} ${size}`,
  );
  const turns = Array.from({ length: turnCount }, (_, index) => `${(size - 1) * (index + 1)} D`);
  return textOf(size, apples, turns);
}

// Sweeps the board row by row and eats at every step, up to the right or left wall.
export function sweep(size, rows) {
  const apples = [];
  const turns = [];
  for (let row = 1; row <= rows; row++) {
    for (let col = row === 1 ? 2 : 1; col <= size; col++) apples.push(`${row} ${col}`);
    const side = row % 2 === 1 ? "D" : "L";
    if (row < rows) turns.push(`${row * size - 1} ${side}`, `${row * size} ${side}`);
  }
  return textOf(size, apples, turns);
}
