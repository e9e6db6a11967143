import type { ItemTable } from '../rules/items/tables';

export const ITEMS: ItemTable = {
  shell: { price: 1, damage: 10 },
  boomerang: { price: 2, damage: 35, risk: 50 },
  mushroom: { price: 1, heals: 15 },
  star: { price: 1, absorbs: 75 },
};
