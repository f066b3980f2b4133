export const STORAGE_STRINGS = {
  storageBlocked: 'Progress cannot be kept: this browser blocks storage here.',
  storageFull: 'Progress cannot be kept: storage is full.',
  storageUnreadable: 'Progress cannot be kept: what was stored cannot be read.',
  startAfresh: 'Start afresh',
  askSetAside: 'Set the old data aside, and keep progress from now on?',
  askHandOver: 'Download the old progress as a file, and clear it to make room?',
};
