// Made-up villages, which tell one autosave from another and are easy to say.
const FIRSTS =
  `alder amber apple ash barley beech birch black bram briar broad clay cold crow deer dun
  elder elm fair fen fern fox frost gold green hare hart haw hay hazel heath high holly honey ivy
  king lark long maple marsh mill mist moss nettle oak otter pine raven red reed rose rush rye salt
  sand silver stone swan thorn white willow wind wolf yew`.split(/\s+/);
const LASTS =
  `bank beck borough bourne bridge brook bury by cliff combe cote croft dale den down field
  ford gate grove ham haven hill hithe holt hurst leigh mead mere moor mouth pool ridge shaw stead
  stoke stow thorpe ton vale water well wick wold wood worth`.split(/\s+/);

const anyOf = (words: string[]): string => words[Math.floor(Math.random() * words.length)]!;

export const randomVillage = (): string => anyOf(FIRSTS) + anyOf(LASTS);
