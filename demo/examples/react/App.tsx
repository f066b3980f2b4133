import 'blokus-board';
import type { BlokusBoard, BlokusEventMap } from 'blokus-board';
import type {} from 'blokus-board/jsx';
import { useEffect, useRef, useState } from 'react';

export function App() {
  const board = useRef<BlokusBoard>(null);
  const [allowUndo, setAllowUndo] = useState(false);
  const [moves, setMoves] = useState<string[]>([]);

  // React 19 also takes onmove={onMove}, but ignores it on a page that a server has rendered.
  useEffect(() => {
    const element = board.current!;
    const onMove = ({ detail }: BlokusEventMap['move']) => setMoves((old) => [...old, detail.move]);
    element.addEventListener('move', onMove);
    return () => element.removeEventListener('move', onMove);
  }, []);

  return (
    <>
      <blokus-board
        ref={board}
        players={3}
        scoring="advanced"
        names="Ada, Ben, Cy"
        allow-undo={allowUndo}
      />
      <label>
        <input type="checkbox" onChange={(event) => setAllowUndo(event.target.checked)} /> Allow
        undo
      </label>
      <p>
        Moves: <output>{moves.join(' ')}</output>
      </p>
    </>
  );
}
