import { isFields, type Fields } from './merge';

/** A row that a mod has redrawn must not keep the large portrait and accents of its model. */
export function dropOutdatedArt(merged: Fields, patch: Fields): void {
  for (const table of ['species', 'heroes']) {
    const given = patch[table];
    if (!isFields(given)) continue;
    for (const row of merged[table] as Fields[]) {
      const own = given[row.id as string];
      if (!isFields(own) || !('portrait' in own)) continue;
      for (const field of ['largePortrait', 'portraitColours']) {
        if (field in own) row[field] = own[field];
        else delete row[field];
      }
    }
  }
}
