// What insurers say while they work.

const TO_THE_HERO = [
  'Have you considered what would happen if you were on fire?',
  'Our Dragon cover excludes only claws, teeth, fire and Dragons.',
  'Sign here, here, and in the presence of a sheep.',
  'A man with your hobbies should really be paying more.',
  'Undeath is a pre-existing condition, I am afraid.',
  'The first month is free. The second is retrospective.',
  'We can insure the premium, too.',
  'Your neighbour said no. You may have noticed you have no neighbour.',
  'Wolves count as weather.',
  'It pays double if you die twice. Ask any skeleton.',
  'May I interest you in cover against further visits?',
  'Shouting voids the policy. So does whispering.',
  'Think of your heirs. No heirs? We have a product for that.',
  'This conversation may be recorded for quest purposes.',
  'The small print is available as a separate purchase.',
  'Heroism is classed as a lifestyle choice.',
  'I am not here to sell you anything. I am here to sell you everything.',
  'There is a no-claims bonus for those who do not come back.',
  'Is that sword for business or pleasure?',
  'You can cancel at any time, in person, at our office in the lair.',
];

const TO_THE_COTTAGE = [
  'Was this wall always so easy to remove?',
  'Thatch. Oh dear. Oh dear, oh dear.',
  'This crack was here a moment before I made it.',
  'A load-bearing door? Not any more.',
  'I am noting a draught, roughly where the window was.',
  'It is built on the ground. That is how subsidence starts.',
  'The chimney fails the crowbar test.',
  'Wear and tear. Mostly tear.',
  'Too close to a valley, for a start.',
  'Do you have a receipt for this roof?',
  'Rising damp. Falling, too, in a moment.',
  'I shall have to take this beam away for testing.',
  'Remarkably little of this was nailed down.',
  'I would call that an act of assessor.',
];

export function patter(calls: 'hero' | 'cottage', line: number): string {
  const stock = calls === 'hero' ? TO_THE_HERO : TO_THE_COTTAGE;
  return stock[line % stock.length]!;
}
