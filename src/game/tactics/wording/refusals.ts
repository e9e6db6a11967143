import { capitalised, counted } from '../../../core/words';
import type { Refusal } from '../../../rules/tactics/model/commands';

const NONE_LEFT = {
  flask: 'Your flask is empty.',
  kit: 'You have no repair kit.',
  seed: 'You have no seeds.',
  burn: 'You have used Burn this season.',
  mushroom: 'You have no such mushroom.',
};

export function describeRefusal(refusal: Refusal): string {
  switch (refusal.why) {
    case 'game-over':
      return 'The game is over.';
    case 'held':
      return 'You are held, and cannot leave your cell this round. You can still act.';
    case 'nobody-there':
      return 'Nobody is in reach along a row or a column that way.';
    case 'no-room':
      return 'There is no room there.';
    case 'out-of-sight':
      return 'You cannot see that cell from here.';
    case 'no-offer':
      return 'Nothing is on offer.';
    case 'not-offered':
      return 'That is not on offer.';
    case 'no-such-action':
      return 'You do not hold the relic for that.';
    case 'in-the-way':
      return `The ${refusal.name} is in the way.`;
    case 'immovable':
      return `The ${refusal.name} cannot be moved like that.`;
    case 'needs-mp':
      return `That needs ${refusal.needs} MP, and you have ${refusal.has}.`;
    case 'not-ready':
      return `That is ready again in ${counted(refusal.amount, 'round')}.`;
    case 'too-far':
      return `That is too far; it must be within ${counted(refusal.amount, 'cell')}.`;
    case 'already-full':
      return capitalised(`your ${refusal.gauge} is already full.`);
    case 'none-left':
      return NONE_LEFT[refusal.of];
  }
}
