// Skeletons have a round skull, a grille of teeth and a cold light in their sockets.
import { accents, drawing, PAINT, type Likeness } from '../drawing';

const { blood, bone, ember, frost, glare, gold, leaf } = PAINT;
const { leather, shadow, slime, steel, straw, velvet, white, wood } = PAINT;

const SKULL = { '@': frost, H: white };

export const SKELETON_PORTRAITS: Record<string, Likeness> = {
  skeleton: {
    portrait: drawing`
 \\      .-"-.
  \\    (@ @  )
   \\,   |HH|'
   ~To--)=I=(--o
         _/ \_
`,
    portraitColours: accents({ ...SKULL, '\\': steel, '~T,': leather }),
  },
  'bone-archer': {
    portrait: drawing`
   ,{:    .-"-. ww
  {  :   (@ @  )##
<-{--:--o |HH|' ##
  {  :   ')=I=(
   "{:    _/ \_
`,
    portraitColours: accents({ ...SKULL, '{,#': 172, ':': shadow, '<': steel, w: blood }),
  },
  'bone-knight': {
    portrait: drawing`
         ,#A#,%%%
        (@ @ ##  %
         |HH|[###]
<=====+o-)=I=[#+#]
       _/  \_ "#"
`,
    portraitColours: accents({ ...SKULL, '#A,[]"': 67, '<=': steel, '%': velvet, '+': gold }),
  },
  'grave-ghoul': {
    portrait: drawing`
  .-"-..^^^.   ,=,
 (@ @  )))) \ [RIP]
  VvvV/ /-\ | [###]
  : ;/ /  / / [###]
 ;:;WW'  WW'
`,
    portraitColours: accents({ '@': glare, VvW: white, ':;': slime, '[]#,=RIP': shadow }),
  },
  'bone-drummer': {
    portrait: drawing`
* O   O *  .-"-.
   \   \  (@ @  )
 ,~~o~~~o_ |HH|'
 [XXXXXX] ')=I=(
 '~~~~~~'  _/ \_
`,
    portraitColours: accents({ ...SKULL, X: velvet, '[]~,*': gold, O: white }),
  },
  'cinder-skeleton': {
    portrait: drawing`
  *    ,%&%,&%  *
 ,%   %&.-"-.&%,
 %&%  %(@ @  )%
  o--._ |HH|'  *
     *%&)=I=(&%*
`,
    portraitColours: accents({ '@&': glare, '%': ember, '*,': blood, '.-"()|H\'=Io_': bone }),
  },
  'bone-gardener': {
    portrait: drawing`
 T      ,###,
 !   ~~#######~~ *
 !o_   (@ @  )  yYy
[8] '-. |HH|'_o  Y
"8"    )%%%%(   yYy
`,
    largePortrait: drawing`
               ,#######,
  TTT          ####*####
   !     ~~~###############~~~
   !          / _   _   \
   !         | (@) (@)   |     *   *
  (o)_        \  ^     _/     yY * Yy
   !  '=._     |HHHHH|'        YyYyY
   !      o==-.-)=I=(-.==o    ;;;;;;;
 [888]       (=%%%%%%%=)  \\   ;;;;;
 [888]         %%%%%%%     '==(ooo)
 "888"        %%%%%%%%%
;;;;;;;;;     _||   ||_
`,
    portraitColours: accents({
      ...SKULL,
      '#~,': straw,
      'T!;': wood,
      '[8]"': steel,
      '%yY': leaf,
      '*': 211,
    }),
  },
  'barrow-marshal': {
    portrait: drawing`
      !  ,##*##,
  /|  !   (@ @)
 /@ \ +o%$%HH%$
(H'\ '-.__%%%__.~~
   //')))))L)'\\ ~
`,
    largePortrait: drawing`
            !        ,#*#,
            !     ,#########,
     /|/|   !       (@ @  )
    /    \~ !        |HH|'
   / (@)  \~+o%%%$$$%%%%%$$$
  /   _.   \~~      %%*%%%%%%%,
 (: .'  \=  \~~     %%*%%% "%%%%,
  HHH    \=  '-.____%%%%%____.-.~~
          ) ) ) ) ) )%%) ) )    )~~~
      o==='.)_)_)_)_)LL)_).-\  /  ~~
      \\     ||           // \\    ~
       U    _||         _//  _||
`,
    portraitColours: accents({
      ...SKULL,
      '#,%"': 33,
      '$*+': gold,
      '!': white,
      '~': shadow,
      L: wood,
      "/\\|()_.-'=:oU": bone,
    }),
  },
};
