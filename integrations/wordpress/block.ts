/** The Blokus block, as it is edited. The plugin's PHP writes what readers get. */
import type * as React from 'react';

type Board = Readonly<Record<string, string>>;
type Component = React.ComponentType<Record<string, unknown>>;

interface BlockAttributes {
  /** The board's attributes, as URL-encoded JSON. Empty until the writer has chosen. */
  readonly board: string;
  /** What stays in the post if the plugin is removed. */
  readonly sentence: string;
}

interface EditProps {
  readonly attributes: BlockAttributes;
  readonly isSelected: boolean;
  setAttributes(attributes: BlockAttributes): void;
}

/** As much of WordPress's scripts as the block uses. */
declare const wp: {
  element: typeof React;
  blocks: { registerBlockType(name: string, settings: object): void };
  blockEditor: { BlockControls: Component; useBlockProps: { (): object; save(): object } };
  components: Record<'Button' | 'Modal' | 'Placeholder' | 'ToolbarButton', Component>;
};
declare const blokusBoardScripts: Record<'loader' | 'editor', string>;

const { createElement: h, useEffect, useRef, useState } = wp.element;
const { BlockControls, useBlockProps } = wp.blockEditor;
const { Button, Modal, Placeholder, ToolbarButton } = wp.components;

const READY_MADE: Record<string, Board> = {
  'A game': { mode: 'play', computer: 'yellow red green', level: 'easy' },
  'The daily puzzle': { mode: 'puzzle', puzzle: 'daily', kind: 'mixed' },
  'The lesson': { mode: 'lesson' },
};

const NOUNS: Record<string, string> = { play: 'game', replay: 'game' };

function blockAttributesOf(board: Board): BlockAttributes {
  const { mode = 'play', caption } = board;
  return {
    board: Object.keys(board).length ? encodeURIComponent(JSON.stringify(board)) : '',
    sentence: `A Blokus ${NOUNS[mode] ?? mode}${caption ? `: ${caption}` : '.'}`,
  };
}

const boardOf = (encoded: string): Board => JSON.parse(decodeURIComponent(encoded) || '{}');

/** A block may be drawn in a frame, which needs the script for itself. */
function addScript(page: Document, src: string): void {
  if ([...page.scripts].some((script) => script.src === src)) return;
  page.head.append(Object.assign(page.createElement('script'), { type: 'module', src }));
}

/** WordPress would take a key on a board for one on its block, and delete that at Backspace. */
const keepKey = (event: Event) => event.stopPropagation();

function Preview({ board, isSelected }: { board: string; isSelected: boolean }) {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const page = holder.current!.ownerDocument;
    addScript(page, blokusBoardScripts.loader);
    const element = page.createElement('blokus-board');
    // The post may be another user's, so no name may be one of HTML's own, such as onclick.
    for (const [name, value] of Object.entries(boardOf(board)))
      if (!['src', 'server'].includes(name)) element.setAttribute(`data-${name}`, value);
    element.addEventListener('keydown', keepKey);
    holder.current!.replaceChildren(element);
  }, [board]);
  // The first press selects the block, and only later ones play.
  return h('div', { ref: holder, style: { pointerEvents: isSelected ? 'auto' : 'none' } });
}

function Editor({ board, onChange }: { board: string; onChange(board: Board): void }) {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    addScript(document, blokusBoardScripts.editor);
    const editor = Object.assign(document.createElement('blokus-editor'), {
      value: boardOf(board),
    });
    editor.addEventListener('input', () => onChange(editor.value));
    holder.current!.replaceChildren(editor);
  }, []);
  return h('div', { ref: holder });
}

function Edit({ attributes: { board }, isSelected, setAttributes }: EditProps) {
  const [isEditing, setEditing] = useState(false);
  const choose = (chosen: Board) => setAttributes(blockAttributesOf(chosen));
  const button = (label: string, onClick: () => void) =>
    h(Button, { key: label, variant: 'secondary', onClick }, label);

  const choices = h(
    Placeholder,
    { icon: 'screenoptions', label: 'Blokus', instructions: 'What should readers get here?' },
    ...Object.entries(READY_MADE).map(([label, each]) => button(label, () => choose(each))),
    button('Your own board', () => setEditing(true)),
  );
  const toolbar = h(
    BlockControls,
    { group: 'block' },
    h(ToolbarButton, { onClick: () => setEditing(true) }, 'Edit board'),
  );
  const dialog = h(
    Modal,
    {
      title: 'Your Blokus board',
      isFullScreen: true,
      // The editor uses Escape to put a piece down.
      shouldCloseOnEsc: false,
      shouldCloseOnClickOutside: false,
      onRequestClose: () => setEditing(false),
    },
    h(Editor, { board, onChange: choose }),
    h(Button, { variant: 'primary', onClick: () => setEditing(false) }, 'Done'),
  );

  return h(
    wp.element.Fragment,
    null,
    h('div', useBlockProps(), board ? h(Preview, { board, isSelected }) : choices),
    board && toolbar,
    isEditing && dialog,
  );
}

wp.blocks.registerBlockType('blokus-board/board', {
  edit: Edit,
  save: ({ attributes }: EditProps) => h('p', useBlockProps.save(), attributes.sentence),
});
