/** Fragments of links that the editor of release e54df2b made, and the attributes of each. */
export const RELEASED_LINKS = [
  {
    fragment:
      '#mode=puzzle&position=turn%3A+blue%0Ablue%3A+F5+T5+X5%0A.........%0A....YYYY.%0AYYYY...Y.%0A.Y..YY...%0AY.Y..YY..%0AYYY...Y..%0A.BB....Y.%0A.B....YY.%0ABB....YY.',
    attributes: {
      mode: 'puzzle',
      position:
        'turn: blue\nblue: F5 T5 X5\n.........\n....YYYY.\nYYYY...Y.\n.Y..YY...\nY.Y..YY..\nYYY...Y..\n.BB....Y.\n.B....YY.\nBB....YY.',
    },
  },
  {
    fragment:
      '#mode=puzzle&caption=Zo%C3%AB%E2%80%99s+100%25+%3Cb%3E%22best%22%3C%2Fb%3E+%26+1%2B1+%232&position=red%3A+i2%0A%0A.+.+%23%0A.+.+.%0AR+.+.',
    attributes: {
      mode: 'puzzle',
      caption: 'Zoë’s 100% <b>"best"</b> & 1+1 #2',
      position: 'red: i2\n\n. . #\n. . .\nR . .',
    },
  },
  {
    fragment:
      '#mode=diagram&caption=A+side+touches.&marks=c3%3DA+a4%3Ee4+red%3Ad1-e2&trial=c2%2Cc3%2Cd3&crop=a1-e4&show=corners+blue%3Aforbidden&live=true&no-coordinates=true&position=.....%2F.....%2F.B...%2FBB...',
    attributes: {
      mode: 'diagram',
      caption: 'A side touches.',
      marks: 'c3=A a4>e4 red:d1-e2',
      trial: 'c2,c3,d3',
      crop: 'a1-e4',
      show: 'corners blue:forbidden',
      live: '',
      'no-coordinates': '',
      position: '...../...../.B.../BB...',
    },
  },
];
