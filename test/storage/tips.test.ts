import { forgetTips, noteTipGiven, tipsGiven } from '../../src/storage/tips';
import { scratch } from '../support/shell';

test('forgetting the tips keeps the monsters of the bestiary', () => {
  const folders = { data: scratch() };
  for (const id of ['lessons', 'species:goblin', 'ground:pit']) noteTipGiven(folders, id);
  forgetTips(folders);
  expect([...tipsGiven(folders)].filter(Boolean)).toEqual(['species:goblin']);
});
