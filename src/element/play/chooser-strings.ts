import { PLAY_STRINGS } from './strings.js';

export const CHOOSER_STRINGS = {
  ...PLAY_STRINGS,
  againstComputer: 'The computer',
  againstPeople: 'Other people',
  againstLink: 'A friend, by link',
  againstLive: 'A friend, live',
  friends: 'Friends',
  friendsAndComputer: '{count}, and the computer',
  level: 'Level',
  easiestLevel: '{number}, easiest',
  hardestLevel: '{number}, hardest',
  yourColor: 'Your colour',
  edition: 'Game',
  duoEdition: 'Duo, small board',
  classicEdition: 'Classic, for {count}',
  continueGame: 'Continue',
  cancelChoice: 'Cancel',
  choiceDropped: 'Nothing was changed. To apply a choice, press New game.',
};
