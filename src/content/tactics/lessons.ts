// Three tiny fights that teach by their shape. They are no part of any saga.

export interface Lesson {
  /** A drawn map. */
  map: string[];
  task: string;
  /** The command that the task asks for. */
  answer: string;
  moral: string;
}

export const LESSONS: Lesson[] = [
  {
    map: [
      'TTTTTTTTTTTTT',
      'T;"".....";;T',
      'T"..........T',
      'T:::U:@::r::T',
      'T...........T',
      'T;"....."";;T',
      'TTTTTTTTTTTTT',
    ],
    task: 'You are the @. Every blow is marked a round before it lands: the boar-rider will charge down the red cells. Step off them, with the up or down arrow.',
    answer: 'up',
    moral: 'A marked blow lands where it was marked, whoever is there by then.',
  },
  {
    map: [
      'TTTTTTTTTTTTT',
      'T;"".....";;T',
      'T"......&...T',
      'T:::::@g&:::T',
      'T.......&...T',
      'T;"....."";;T',
      'TTTTTTTTTTTTT',
    ],
    task: "The goblin's jab is quick, and would follow your step. But behind him is scalding borsch. Press 2 to see what a Heavy attack would do, and Enter to do it.",
    answer: 'heavy:right',
    moral:
      'The ground hits harder than you do, and a kill by it pays back MP. Push them into things.',
  },
  {
    map: [
      'TTTTTTTTTTTTT',
      'T;"".....";;T',
      'T"....g.....T',
      'T::::b@:::::T',
      'T...........T',
      'T;"....."";;T',
      'TTTTTTTTTTTTT',
    ],
    task: 'The bruiser will smash three cells, friend or foe. The line under the map says what staying would cost you. Step right, off his marks, and see where the goblin follows.',
    answer: 'right',
    moral:
      'Trading blows with a camp is death. Let them hit each other. The rest is under ?, and x explains anything on the map.',
  },
];
