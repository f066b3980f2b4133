/** The keys, pastes and drops that belong to the editor as a whole, and not to the page around it. */

interface InputUses {
  open(source: File | string): void;
  /** Whether the shortcuts for Undo and Redo are the editor's at this moment. */
  isEditing(): boolean;
  travel(way: 'undo' | 'redo'): void;
}

export function takeInput(editor: HTMLElement, { open, isEditing, travel }: InputUses): void {
  editor.addEventListener('keydown', (event) => {
    const key = event.key?.toLowerCase();
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
    // A host cannot see that a field in here has the focus, and would take Backspace for itself.
    if (!['tab', 'escape'].includes(key) && !(isShortcut && key === 's')) event.stopPropagation();
    if (!isEditing() || event.defaultPrevented || !isShortcut || !['z', 'y'].includes(key)) return;
    event.preventDefault();
    travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  });

  editor.addEventListener('paste', (event) => {
    const [target] = event.composedPath() as Element[];
    if (!event.clipboardData || target.matches('textarea, input:not(.paste)')) return;
    event.preventDefault();
    const { files } = event.clipboardData;
    for (const source of files.length ? files : [event.clipboardData.getData('text')]) open(source);
  });

  for (const type of ['copy', 'cut', 'paste', 'beforeinput']) {
    editor.addEventListener(type, (event) => event.stopPropagation());
  }

  for (const type of ['dragover', 'drop'] as const) {
    editor.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      for (const file of event.dataTransfer.files) open(file);
    });
  }
}
