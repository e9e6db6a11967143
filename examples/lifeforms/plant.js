// Never moves. A cell holds little, so it seeds early, before the grass under it is gone.
export const speciesName = 'Plant';
export const classDescription = 'worldgame.plant';

const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

export function nextAction(self, world) {
  if (self.energy < 22) return 'SitStill';
  const [x, y] = [self.xPosition, self.yPosition];
  const soil = STEPS.filter(
    ([dx, dy]) =>
      !world.isOccupied(x + dx, y + dy) && world.getGreennessOfGrass(x + dx, y + dy) >= 30,
  );
  if (soil.length === 0) return 'SitStill';
  return `Reproduce(${soil[Math.floor(Math.random() * soil.length)]})`;
}
