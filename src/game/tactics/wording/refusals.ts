import { capitalised, counted } from '../../../core/words';
import type { Refusal } from '../../../rules/tactics/model/commands';

const NONE_LEFT = {
  flask: 'Your flask is empty.',
  kit: 'You have no repair kit.',
  seed: 'You have no seeds.',
  burn: 'You have used Burn this season.',
  mushroom: 'You have no such mushroom.',
  crop: 'You have no such crop.',
};

const PLAIN = {
  'game-over': 'The game is over.',
  held: 'You are held, and cannot leave your cell this round. You can still act.',
  'nobody-there': 'Nobody is in reach that way, with nothing in between.',
  'no-room': 'There is no room there.',
  'will-not-burn': 'Nothing there would burn.',
  'at-yourself': 'To try it on yourself, eat it.',
  'out-of-sight': 'You cannot see that cell from here.',
  'no-offer': 'Nothing is on offer.',
  'not-offered': 'That is not on offer.',
  'no-such-action': 'You do not hold the relic for that.',
  'no-year': 'There is no year here, and nowhere else to go.',
  chased: 'You cannot leave while anybody who is after you is within ten steps.',
  'no-way-back': 'There is no way back now.',
  'not-at-home': 'That can only be done at home.',
  'at-home': 'You are at home already.',
  besieged: 'Not while the insurers are here.',
  'no-policy': 'No policy is on offer.',
  'all-sown': 'Every plot is sown.',
  'needs-keys': 'The lair opens only to all three keys.',
  'may-not-strike': 'You may not strike an insurer. Walk into him, shout, or grow a tree.',
  'no-steps': 'That is further than you can walk this round. Shout, plant or wait.',
  lordly: 'No trick clouds the mind of a lord.',
  forbidden: 'The small print forbids it.',
};

export function describeRefusal(refusal: Refusal): string {
  switch (refusal.why) {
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
    default:
      return PLAIN[refusal.why];
  }
}
