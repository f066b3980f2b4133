// French, model-translated: what is also said without a browser.
import type { PhraseTable } from './registry.js';

/** As in « une pièce verte ». A colour that plays is named like a person, with no article. */
export const FEMININE = { blue: 'bleue', yellow: 'jaune', red: 'rouge', green: 'verte' };

export const FIGURES = {
  blue: 'Bleu',
  yellow: 'Jaune',
  red: 'Rouge',
  green: 'Vert',
  easy: 'facile',
  medium: 'moyen',
  hard: 'difficile',
  legal: 'Ce coup est permis.',
  'game-over': 'La partie est terminée.',
  'wrong-color': 'Ce n’est pas à {color} de jouer.',
  'off-board': 'Toute la pièce doit être sur le plateau.',
  'not-a-piece': 'Ces cases ne forment pas une pièce.',
  'piece-used': '{color} n’a pas cette pièce en main.',
  occupied: 'Une pièce ne peut pas en recouvrir une autre.',
  'touches-side': ({ color }) =>
    `Les pièces ${FEMININE[color]}s ne se touchent que par les coins, jamais par un côté.`,
  'no-start-square': 'La première pièce doit couvrir une case de départ marquée.',
  'no-corner': ({ color }) => `La pièce doit toucher une pièce ${FEMININE[color]} par un coin.`,
  opens: { one: 'ouvre {count} coin', other: 'ouvre {count} coins' },
  blocks: 'en bloque {count} de {color}',
  gains: 'Ce coup {effects}.',
  altBoard: 'Plateau de Blokus de {width} sur {height}.',
  altPieces: '{color} a {pieces}.',
  altPiece: '{piece} en {squares}',
  altBlocked: 'Hors du plateau : {squares}.',
  altTrial: '{color} essaie {squares}.',
  highlight: 'En évidence : {squares}.',
  label: '{text} marque {squares}.',
  arrow: 'Une flèche part de la case {from} vers {to}.',
  corners: 'Coins libres de {color} : {squares}.',
  forbidden: 'Interdit à {color} : {squares}.',
  hands: '{color} a en main : {pieces}.',
  nothing: 'rien',
  passNoFit: {
    one: '{color} doit passer : aucune de ses pièces ne tient à son seul coin libre.',
    other: '{color} doit passer : aucune de ses pièces ne tient à ses {count} coins libres.',
  },
  passNoCorner: '{color} doit passer, faute de coin libre.',
  passFinished: '{color} n’a plus de pièce à poser.',
  passRefused: '{color} ne peut pas passer : {piece} tient encore.',
  setSize: { one: '{count} carré', other: '{count} carrés' },
  setWays: '{piece} : {count} sens',
  altSet: { one: '{count} pièce.', other: '{count} pièces.' },
  altSetGroup: '{size} : {pieces}.',
  countBasic: 'Décompte simple : le plus petit score gagne.',
  countAdvanced: 'Décompte avancé : le plus grand score gagne.',
  countPractice: 'Partie d’entraînement : personne ne gagne.',
  countPlayer: 'Joueur {number}',
  countOwner: '{name} ({colors})',
  countShared: '{color} (partagé) : ne compte pour personne',
  countColor: '{color} : {text}',
  countLeft: { one: '{sum} carré restant', other: '{sum} carrés restants' },
  countAllPlaced: 'toutes les pièces posées',
  countSingleLast: 'le carré seul en dernier',
  countWinners: { one: 'Victoire : {names}.', other: 'Victoire partagée : {names}.' },
  countLeaders: 'La partie n’est pas finie. En tête : {names}.',
} satisfies PhraseTable;

export const MISTAKES = {
  loses: { one: 'Ce coup perd {count} point.', other: 'Ce coup perd {count} points.' },
  losesAbout: {
    one: 'Ce coup perd environ {count} point.',
    other: 'Ce coup perd environ {count} points.',
  },
  reasonNow: 'Désormais, {what}.',
  reasonAfterReply: 'Après {piece} de {color}, {what}.',
  reasonAfterReplies: 'Après les réponses, {what}.',
  wayShut: {
    one: '{color} n’a plus accès à {count} case',
    other: '{color} n’a plus accès à {count} cases',
  },
  noRoomLeft: '{color} n’a plus de place pour {piece}',
  cornerLeftOpen: 'Il laisse libre le coin de {color} en {square}.',
  wayLeftOpen: {
    one: 'Il manque l’occasion de priver {color} de {count} case.',
    other: 'Il manque l’occasion de priver {color} de {count} cases.',
  },
  roomLeft: {
    one: '{color} peut maintenant jouer sur {count} case, contre {better} après le meilleur coup.',
    other:
      '{color} peut maintenant jouer sur {count} cases, contre {better} après le meilleur coup.',
  },
  roomAfterReplies: {
    one: 'Après les réponses, {color} peut jouer sur {count} case, contre {better} avec le meilleur coup.',
    other:
      'Après les réponses, {color} peut jouer sur {count} cases, contre {better} avec le meilleur coup.',
  },
  roomMissed:
    'Seul le meilleur coup met les cases marquées à portée de la prochaine pièce de {color}.',
  roomGiven: 'Le meilleur coup écarte des cases marquées la prochaine pièce de {color}.',
  placeTaken: '{color} arrive en premier en {square}, avec {piece}.',
  placeGone: '{color} a pris les cases marquées, que couvre le meilleur coup.',
  smallerPiece: {
    one: 'Il ne pose que {count} carré, et le meilleur coup {better}.',
    other: 'Il ne pose que {count} carrés, et le meilleur coup {better}.',
  },
  largerFits:
    'La plus grande pièce tenait sur les cases marquées. Ces places se ferment à mesure que le plateau se remplit.',
  cornerUsed: '{color} a utilisé le coin en {square}, que couvre le meilleur coup.',
  betterIs: 'Mieux vaut {piece}, en pointillé.',
  betterPlace: 'Mieux vaut la place en pointillé.',
  betterOn: 'Mieux vaut {piece} en {squares}.',
  repliesAre: { one: 'La réponse est {moves}.', other: 'Les réponses sont {moves}.' },
  squaresInclude: 'L’une de ces cases est {square}.',
} satisfies PhraseTable;

export const PAGES = {
  unknownPuzzle: 'Le défi Blokus s’affiche ici dans un navigateur avec JavaScript.',
  unknownBoard: 'Le plateau de Blokus s’affiche ici dans un navigateur avec JavaScript.',
  puzzles: 'Défis Blokus',
  datedPuzzle: 'Défi Blokus du {date}',
  namedPuzzle: '{title}, {date}',
  placeAll:
    'Posez toutes les pièces. Chacune doit toucher sa couleur par un coin, jamais par un côté.',
  solveIt: 'Le résoudre sur le plateau',
  lastAnswer: 'La solution de « {title} »',
  exercises: 'Exercices de Blokus',
  sheetDay: '{date} ({difficulty})',
  sheetWeek: 'Semaine du {date} ({difficulty})',
  sheetPuzzles: 'Découpez les pièces d’un défi et posez-les toutes sur ses cases vides.',
  sheetExercises: 'Découpez les pièces d’un exercice et essayez-les sur son plateau.',
  sheetRules:
    'Vous pouvez les tourner et les retourner. Les pièces de même symbole ne se touchent jamais par un côté, et chaque pièce posée doit en toucher une par un coin.',
  sheetGrey: 'Les cases grises sont prises.',
  sheetSymbols: 'Bleu a des ronds, Jaune des triangles, Rouge des losanges et Vert des croix.',
  sheetFirstPiece:
    'Si un symbole n’est pas encore sur le plateau, sa première pièce couvre un anneau.',
  sheetHand: '{color} a en main :',
  sheetAnswers: 'Solutions',
  sheetOrder:
    'Les pièces à poser sont noires, et numérotées dans un ordre qui permet de les poser.',
  sheetOtherAnswers: 'Un exercice peut avoir d’autres solutions.',
  sheetMove: '{piece} de {color} en {squares}',
  sheetAlsoRight: 'Également juste : {moves}.',
  taskPlace: { one: 'Posez {count} pièce.', other: 'Posez {count} pièces.' },
  taskCover: 'Couvrez {squares}.',
  taskTouch: ({ color }) => `Posez une pièce contre le côté d’une pièce ${FEMININE[color]}.`,
  taskOpens: {
    one: 'Ouvrez au moins {count} coin avec une seule pièce.',
    other: 'Ouvrez au moins {count} coins avec une seule pièce.',
  },
  taskBlocks: 'Couvrez au moins {count} des coins adverses avec une seule pièce.',
  taskAll: 'Posez toutes les pièces.',
  taskAllWithLast: 'Posez toutes les pièces, en finissant par {piece}.',
  taskMove: 'Trouvez le coup de {color}.',
  taskBest: 'Trouvez le meilleur coup de {color}.',
  taskWin: 'Trouvez un coup qui fait gagner {color}.',
  taskChoose: 'Choisissez une réponse : {choices}.',
} satisfies PhraseTable;
