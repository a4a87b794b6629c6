import { Tetris } from 'kostky';
import 'kostky/styles.css';
import {
  StrictMode,
  useEffect,
  useRef,
  useState,
  version,
  type ComponentRef,
  type ReactElement,
} from 'react';
import { createRoot } from 'react-dom/client';

function Site(): ReactElement {
  const game = useRef<ComponentRef<typeof Tetris>>(null);
  const [endings, setEndings] = useState<string[]>([]);
  const [workerScore, setWorkerScore] = useState<number>();

  useEffect(() => {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => setWorkerScore(data);
    return () => worker.terminate();
  }, []);

  return (
    <>
      <Tetris
        ref={game}
        onGameOver={({ score }) =>
          setEndings((all) => [...all, `${score} ${game.current?.getState().status}`])
        }
      />
      <p id="react">{version}</p>
      <p id="endings">{endings.join()}</p>
      <p id="worker">{workerScore}</p>
    </>
  );
}

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Site />
  </StrictMode>,
);
