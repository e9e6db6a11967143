// Vampires have a widow's peak, red eyes and two fangs.
import { accents, drawing, PAINT, type Likeness } from '../drawing';

const { blood, glare, gold, leaf, shadow, steel, velvet, violet, white, wine } = PAINT;

const FACE = { o: blood, v: white };

export const VAMPIRE_PORTRAITS: Record<string, Likeness> = {
  vampire: {
    portrait: drawing`
/\   |\.-V-./|   /\
|#\__|(o o  )|__/#|
|#####\\v-v//#####|
|/\/\##\ * /##/\/\|
      \|_|_|/
`,
    portraitColours: accents({ ...FACE, '#': wine, '*': gold }),
  },
  'vampire-fencer': {
    portrait: drawing`
         .-V-.  ,m
        (o o  ) /
         \v-v/_/#,
=======(}-|*:|####,
       __/ \___ "##
`,
    portraitColours: accents({ ...FACE, '=': steel, '}*': gold, '#,"': wine }),
  },
  'bat-swarm': {
    portrait: drawing`
^v^   -v-     ^v^
  _   ,_,   _   -v-
 /#\_(o o)_/#\
/#^#^#\v/#^#^#\ ^v^
 -v-     ^v^
`,
    portraitColours: accents({ o: blood, '#': 96 }),
  },
  bloodletter: {
    portrait: drawing`
         ,###,
       ,#######,
<==+m  (O-O  )
;    \_ \v-v/   _n_
;     /|: :|\-m[_%]
`,
    portraitColours: accents({ v: white, '#,[]n': shadow, O: gold, '<=+': steel, ';%': blood }),
  },
  mesmerist: {
    portrait: drawing`
    m__  |\.-V-./|
   :   \ |(@ @  )|
  :     \ \\v-v//
{$} } }  '-|#*#|\
          /|###|_\
`,
    portraitColours: accents({ ...FACE, '@': glare, '{$}:*': gold, '#': violet }),
  },
  'nightshade-bride': {
    portrait: drawing`
       .*&*&*;,
 *&*  (o o  );;;
 &*&   \v-v/ ;;;;
  Y-m--/) (\  ;;;;
     /%%%%%%%\ ;;;;
`,
    portraitColours: accents({ ...FACE, '*': 201, '&Y': leaf, ';,': 253, '%': 189 }),
  },
  countess: {
    portrait: drawing`
     :. ,#W#W#, .:
{~}  ::#(o o )##::
 Y    ::#\v-v/#::
 +m%%%%%%$*$%%%
     ,%%%%%%%%%%%,
`,
    largePortrait: drawing`
                 ,#W#W#W#,
          *,    ###########    ,*
        *,:::, ##'  V  '#### ,:::,*
         ::::: #( o   o  )## :::::
  {~~~}   ::::: #\  <    /## ::::
   {~}     ":::: #\ v-v /## :::"
    Y         ":::.)   (.:::"
   (m)%,    ,%%%% $$$*$$$ %%%%,
    +  "%%%%%%" %%%%% %%%%% "%%%
                 %%%%$%%%%    (m)
             ,%%%%%%%$%%%%%%%,
        ,%%%%%%%%%%%$$$%%%%%%%%%%%,
`,
    portraitColours: accents({
      ...FACE,
      '#V': 97,
      'W$Y+{}': gold,
      '~*': blood,
      '%': velvet,
      "()/\\<-'m": 225,
    }),
  },
  'wolf-baron': {
    portrait: drawing`
       /|/|    .88.
  __###o###<   "88"
 @##########<
  vVvV###$H$%%,
{==+m%%%%%$%%%%%
`,
    largePortrait: drawing`
               /|  /|        .8888.
              /#|_/#|       88888888
         __##########<      88888888
   __###### \o> ######<      "8888"
  @####################<
   "VvVvVv"###########<
     A^A^A##########%%%%%,
     "########"$ HHH $%%%%%%,
            %%%%$ HHH $%%%%%%%%,
 {=====+(m)%%%%%%$ H $%%%%%%%%%%%,
    :       %%%%%%$*$%%%%(WWW)%%%%%
    :      %%%%%%%%$%%%%%%%%%%%%%%%%%
`,
    portraitColours: accents({
      o: glare,
      'vVA^WH': white,
      '8".': 229,
      '%,': velvet,
      '$*+': gold,
      '{=': steel,
      ':': blood,
      '@': 217,
      '#/|_<>\\()m': 246,
    }),
  },
};
