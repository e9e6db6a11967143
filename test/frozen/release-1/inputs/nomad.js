// Keeps a heading in its memory, grazes in a line, and leaves its young on the side.
export const speciesName = 'Nomad';
export const classDescription = 'worldgame.nomad';

// Clockwise, so that adding 1 turns right.
const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

export function initialise(self) {
  self.memory.heading = Math.floor(Math.random() * 4);
}

export function nextAction(self, world) {
  const { xPosition: x, yPosition: y, energy } = self;
  const grass = world.getGreennessOfGrass(x, y);
  if (grass >= 8 && energy < 70) return 'SitStill';

  const { memory } = self;
  const firstOpen = (turns) =>
    turns
      .map((turn) => (memory.heading + turn) % 4)
      .find((heading) => {
        const [dx, dy] = STEPS[heading];
        return !world.isOccupied(x + dx, y + dy) && world.getGreennessOfGrass(x + dx, y + dy) > 16;
      });
  const side = energy >= 70 ? firstOpen([1, 3]) : undefined;
  if (side !== undefined) return `Reproduce(${STEPS[side]})`;
  const ahead = grass < 8 ? firstOpen([0, 1, 3, 2]) : undefined;
  if (ahead === undefined) return 'SitStill';
  memory.heading = ahead;
  return `Move(${STEPS[ahead]})`;
}
