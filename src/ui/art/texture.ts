// Noise that holds still from frame to frame, and takes nothing from the game's dice.

/** A number below 65,536 that is always the same for a spot. */
export function grain(x: number, y: number): number {
  const mixed = Math.imul(x + 0x1f3b, 0x9e3779b1) ^ Math.imul(y + 0x7a11, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 16;
}

/** From 0 to 1, in soft patches about `size` across. */
export function patches(x: number, y: number, size: number): number {
  const [left, top] = [Math.floor(x / size), Math.floor(y / size)];
  const [across, down] = [x / size - left, y / size - top];
  const along = (row: number): number =>
    grain(left, row) * (1 - across) + grain(left + 1, row) * across;
  return (along(top) * (1 - down) + along(top + 1) * down) / 65536;
}
