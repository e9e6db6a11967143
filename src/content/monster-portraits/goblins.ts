// Goblins have long ears, yellow eyes and a mouthful of teeth.
import { accents, drawing, PAINT, type Likeness } from '../drawing';

const { blood, bone, ember, flame, glare, gold, leather } = PAINT;
const { shadow, slime, steel, velvet, violet, white, wood } = PAINT;

const FACE = { o: glare, vV: white, ':': leather };

export const GOBLIN_PORTRAITS: Record<string, Likeness> = {
  goblin: {
    portrait: drawing`
      <\.---./> !!
       (o o  )
        \vVv/ _m
{===+m--(:::)'
        _/ \_
`,
    portraitColours: accents({ ...FACE, '{=+': steel, '!': blood }),
  },
  'goblin-bruiser': {
    portrait: drawing`
,###,   <\.-./>
#####  __(o o)__
 ###  /  \V-V/  \
  ##_/ /(:::::)\ \
   (m)' _/ ^ \_(m)
`,
    portraitColours: accents({ ...FACE, '#,': wood }),
  },
  'goblin-shieldbearer': {
    portrait: drawing`
,=====, .---./>
[#|#|#](o o  )
[#|#|@] \vVv/
[#|#|#]m(:::)\
"=====" _/ \_
`,
    portraitColours: accents({ ...FACE, '[#|]': wood, ',="': steel, '@': gold }),
  },
  'goblin-shaman': {
    portrait: drawing`
*  _  *  YYYYY
  {8}  <\.===./>
 * ! *  (o o  )
   m--._ \vOv/
   !    /%%%%%\
`,
    portraitColours: accents({ ...FACE, Y: blood, '=*': flame, '{8}': bone, '!%': leather }),
  },
  'goblin-cutpurse': {
    portrait: drawing`
  <\.---./> ,"&",
   (o#o###){ $$$ }
    \vv_/_m{ $$$ }
[=+m(:::)   """""
   _/   \_ $  $  $
`,
    portraitColours: accents({ ...FACE, '#': shadow, $: gold, '{},"&': leather, '[=+': steel }),
  },
  'goblin-boar-rider': {
    portrait: drawing`
         <\.-./>
  {=====m-(o o)
   ,A,####(:)###,
L,#@#######d######9
8#L##" WW""""WW"
`,
    portraitColours: accents({
      ...FACE,
      '#,A"W': wood,
      L: white,
      89: 217,
      '@': blood,
      '{=': steel,
    }),
  },
  'goblin-king': {
    portrait: drawing`
 *     W W W
 !  <\.$$$$$./>
 !   _(o o  )_
 m-%%% \vVv/ %%%
 ! %%(_______)%%
`,
    largePortrait: drawing`
               W   W   W
   *           $$ $$$ $$       A   A
  ***     __   $$*$$$*$$   __  #####
   !      \ '-/         \-' /  #####
   !       '.( \o)  (o/  ).'   #####
   !         |  <__      |     #####
   !      ,%%\ VvvvvV    /%%,  #####
  (m)-._,%%%%%'-.____..-'%%%%%,#####
   !'-._%%%/              \%%%%%####
   !    %%(       .        )(m)%####
   !   ,%%%\======[$]=====/%%%%%####
      %%%<____/########\____>%%%#  #
`,
    portraitColours: accents({
      'W$![]': gold,
      '*o': blood,
      vV: white,
      '%,': velvet,
      '#A=': wood,
      "/\\()<>|_-.'m": 112,
    }),
  },
  'hedge-witch': {
    portrait: drawing`
 o   O     ,#"
   o   ==#####==
{~~~~~} <(@ @ )/>
8888888-m \vv/;;
 *^*^*   %%%%%%%
`,
    largePortrait: drawing`
                        ,###"#,
     o                ,####"  "
         O          ,######
  O   o      ====###########====
      o  !      _/ @)  (@  \;;/>
  o    O  !   <___,        );;;;
 ~~~~~~~~~~!~~   \v-V-v_.-';;;;;;
{=============}   \_/%%%%%%%%;;;  !
 88888888888(m)%%%%%%%%%%%%%%%;  !
888888888888888  %%%%%%%%%%%(m) !
 8888888888888    %%%%%%%%%%%%YYY
  *^*^*^*^*^*   %%%%%%%%%%%%%YYYYY
`,
    portraitColours: accents({
      '#",%': violet,
      '8{}=': shadow,
      'oO~': slime,
      '*': ember,
      '^': flame,
      '@': glare,
      vV: white,
      ';': 250,
      '!': wood,
      Y: leather,
    }),
  },
};
