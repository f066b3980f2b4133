// Russian, model-translated: what is also said without a browser.
import type { Phrase, PhraseTable, Text } from './registry.js';

const STEMS = { blue: 'син', yellow: 'жёлт', red: 'красн', green: 'зелён' };

/** A text that has its colour in another case: `{genitive}`, `{dative}` or `{instrumental}`. */
export const declined =
  (text: Text): Phrase =>
  ({ color }, fill) => {
    const endings = color === 'blue' ? ['его', 'ему', 'им'] : ['ого', 'ому', 'ым'];
    const [genitive, dative, instrumental] = endings.map((ending) => STEMS[color] + ending);
    return fill(text, { genitive, dative, instrumental });
  };

export const FIGURES = {
  blue: 'синий',
  yellow: 'жёлтый',
  red: 'красный',
  green: 'зелёный',
  easy: 'лёгкая',
  medium: 'средняя',
  hard: 'сложная',
  legal: 'Этот ход разрешён.',
  'game-over': 'Партия окончена.',
  'wrong-color': declined('Сейчас не ход {genitive}.'),
  'off-board': 'Фигура должна целиком лежать на доске.',
  'not-a-piece': 'Эти клетки не образуют фигуру.',
  'piece-used': declined('У {genitive} нет такой фигуры.'),
  occupied: 'Фигуру нельзя класть поверх другой.',
  'touches-side': declined('{color} может касаться {genitive} только углами, но не сторонами.'),
  'no-start-square': 'Первая фигура должна закрыть отмеченную стартовую клетку.',
  'no-corner': declined('Фигура должна касаться {genitive} углом.'),
  opens: {
    one: 'открывает {count} угол',
    few: 'открывает {count} угла',
    other: 'открывает {count} углов',
  },
  blocks: declined('закрывает {count} у {genitive}'),
  gains: 'Ход {effects}.',
  altBoard: 'Доска для игры Блокус, {width} на {height}.',
  altPieces: declined('У {genitive}: {pieces}.'),
  altPiece: '{piece} на {squares}',
  altBlocked: 'Вне доски: {squares}.',
  altTrial: '{color} пробует {squares}.',
  highlight: 'Выделено: {squares}.',
  label: 'Метка {text} стоит на {squares}.',
  arrow: 'Стрелка ведёт от {from} к {to}.',
  corners: declined('Свободные углы {genitive}: {squares}.'),
  forbidden: declined('Запрещено для {genitive}: {squares}.'),
  hands: declined('В запасе у {genitive}: {pieces}.'),
  nothing: 'нет',
  passNoFit: {
    1: '{color} пропускает ход: к единственному свободному углу не подходит ни одна фигура.',
    one: '{color} пропускает ход: ни одна фигура не подходит ни к одному из {count} свободного угла.',
    other:
      '{color} пропускает ход: ни одна фигура не подходит ни к одному из {count} свободных углов.',
  },
  passNoCorner: '{color} пропускает ход: у него нет свободных углов.',
  passFinished: declined('У {genitive} не осталось фигур.'),
  passRefused: declined('{dative} нельзя пропустить ход: {piece} ещё помещается.'),
  setSize: { one: '{count} клетка', few: '{count} клетки', other: '{count} клеток' },
  setWays: {
    one: '{piece}: {count} вид',
    few: '{piece}: {count} вида',
    other: '{piece}: {count} видов',
  },
  altSet: { one: '{count} фигура.', few: '{count} фигуры.', other: '{count} фигур.' },
  altSetGroup: '{size}: {pieces}.',
  countBasic: 'Простой подсчёт: побеждает наименьший счёт.',
  countAdvanced: 'Расширенный подсчёт: побеждает наибольший счёт.',
  countPractice: 'Тренировочная партия: победителя нет.',
  countPlayer: 'Игрок {number}',
  countOwner: '{name} ({colors})',
  countShared: '{color} (общий): никому не засчитывается',
  countColor: '{color}: {text}',
  countLeft: {
    one: 'осталась {sum} клетка',
    few: 'осталось {sum} клетки',
    other: 'осталось {sum} клеток',
  },
  countAllPlaced: 'все фигуры выложены',
  countSingleLast: 'одноклеточная — последней',
  countWinners: { one: 'Побеждает {names}.', other: 'Победу делят {names}.' },
  countLeaders: 'Партия не окончена. Впереди: {names}.',
} satisfies PhraseTable;

export const MISTAKES = {
  loses: {
    one: 'Этот ход теряет {count} очко.',
    few: 'Этот ход теряет {count} очка.',
    other: 'Этот ход теряет {count} очков.',
  },
  losesAbout: {
    one: 'Этот ход теряет примерно {count} очко.',
    few: 'Этот ход теряет примерно {count} очка.',
    other: 'Этот ход теряет примерно {count} очков.',
  },
  reasonNow: 'Теперь {what}.',
  reasonAfterReply: declined('После ответа {genitive} фигурой {piece} {what}.'),
  reasonAfterReplies: 'После ответных ходов {what}.',
  wayShut: declined({
    one: '{dative} не пройти к {count} клетке',
    other: '{dative} не пройти к {count} клеткам',
  }),
  noRoomLeft: declined('у {genitive} нет места для {piece}'),
  cornerLeftOpen: declined('Угол {genitive} на {square} остаётся свободным.'),
  wayLeftOpen: declined({
    one: 'Упущен шанс отрезать {genitive} от {count} клетки.',
    other: 'Упущен шанс отрезать {genitive} от {count} клеток.',
  }),
  roomLeft: declined({
    one: 'Теперь {dative} доступна {count} клетка, а после лучшего хода — {better}.',
    few: 'Теперь {dative} доступны {count} клетки, а после лучшего хода — {better}.',
    other: 'Теперь {dative} доступно {count} клеток, а после лучшего хода — {better}.',
  }),
  roomAfterReplies: declined({
    one: 'После ответов {dative} доступна {count} клетка, а при лучшем ходе — {better}.',
    few: 'После ответов {dative} доступны {count} клетки, а при лучшем ходе — {better}.',
    other: 'После ответов {dative} доступно {count} клеток, а при лучшем ходе — {better}.',
  }),
  roomMissed: declined(
    'Только после лучшего хода следующая фигура {genitive} достаёт до отмеченных клеток.',
  ),
  roomGiven: declined('Лучший ход не пускает следующую фигуру {genitive} на отмеченные клетки.'),
  placeTaken: '{color} первым занимает {square} фигурой {piece}.',
  placeGone: '{color} занял отмеченные клетки, которые закрывает лучший ход.',
  smallerPiece: {
    one: 'Он выкладывает лишь {count} клетку, а лучший ход — {better}.',
    few: 'Он выкладывает лишь {count} клетки, а лучший ход — {better}.',
    other: 'Он выкладывает лишь {count} клеток, а лучший ход — {better}.',
  },
  largerFits:
    'На отмеченных клетках помещалась фигура побольше. Такие места исчезают по мере заполнения доски.',
  cornerUsed: '{color} использовал угол на {square}, который закрывает лучший ход.',
  betterIs: 'Лучше {piece}, показанная пунктиром.',
  betterPlace: 'Лучше место, показанное пунктиром.',
  betterOn: 'Лучше {piece} на {squares}.',
  repliesAre: { one: 'Ответ: {moves}.', other: 'Ответы: {moves}.' },
  squaresInclude: 'Одна из этих клеток — {square}.',
} satisfies PhraseTable;

export const PAGES = {
  unknownPuzzle: 'В браузере с JavaScript здесь появится задача по игре Блокус.',
  unknownBoard: 'В браузере с JavaScript здесь появится доска для игры Блокус.',
  puzzles: 'Блокус: задачи',
  datedPuzzle: 'Блокус: задача на {date}',
  namedPuzzle: '{title}, {date}',
  placeAll: 'Выложите все фигуры. Каждая должна касаться своего цвета углом, но не стороной.',
  solveIt: 'Решить на доске',
  lastAnswer: 'Решение: «{title}»',
  exercises: 'Блокус: упражнения',
  sheetDay: '{date} ({difficulty})',
  sheetWeek: 'Начало недели: {date} ({difficulty})',
  sheetPuzzles: 'Вырежьте фигуры задачи и выложите их все на её пустые клетки.',
  sheetExercises: 'Вырежьте фигуры упражнения и попробуйте их на его доске.',
  sheetRules:
    'Их можно поворачивать и переворачивать. Фигуры с одним знаком не касаются сторонами, и каждая новая должна касаться одной из них углом.',
  sheetGrey: 'Серые клетки заняты.',
  sheetSymbols: 'У синего круги, у жёлтого треугольники, у красного ромбы, у зелёного крестики.',
  sheetFirstPiece: 'Если знака ещё нет на доске, первая фигура с ним закрывает кольцо.',
  sheetHand: declined('В запасе у {genitive}:'),
  sheetAnswers: 'Ответы',
  sheetOrder:
    'Нужные фигуры показаны чёрным и пронумерованы в том порядке, в каком их можно выложить.',
  sheetOtherAnswers: 'У упражнения могут быть и другие ответы.',
  sheetMove: declined('{piece} {genitive} на {squares}'),
  sheetAlsoRight: 'Тоже верно: {moves}.',
  taskPlace: {
    one: 'Выложите {count} фигуру.',
    few: 'Выложите {count} фигуры.',
    other: 'Выложите {count} фигур.',
  },
  taskCover: 'Закройте {squares}.',
  taskTouch: declined('Положите фигуру так, чтобы она касалась {genitive} стороной.'),
  taskOpens: {
    one: 'Откройте одной фигурой не меньше {count} угла.',
    other: 'Откройте одной фигурой не меньше {count} углов.',
  },
  taskBlocks: {
    one: 'Закройте одной фигурой не меньше {count} угла соперников.',
    other: 'Закройте одной фигурой не меньше {count} углов соперников.',
  },
  taskAll: 'Выложите все фигуры.',
  taskAllWithLast: 'Выложите все фигуры, последней — {piece}.',
  taskMove: declined('Найдите ход за {genitive}.'),
  taskBest: declined('Найдите лучший ход за {genitive}.'),
  taskWin: 'Найдите ход, с которым {color} выигрывает.',
  taskChoose: 'Выберите ответ: {choices}.',
} satisfies PhraseTable;
