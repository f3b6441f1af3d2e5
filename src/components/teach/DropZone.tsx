import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

interface Props {
  onDrop: (dropped: DataTransfer) => void;
  children: ComponentChildren;
}

/** Takes files dropped anywhere on the page, since a near miss would make the browser leave it. */
export function DropZone({ onDrop, children }: Props): JSX.Element {
  const [isOver, setIsOver] = useState(false);

  useEffect(() => {
    const follow = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setIsOver(event.type === 'dragover');
      if (event.type === 'drop') onDrop(event.dataTransfer);
    };
    const types = ['dragover', 'dragleave', 'drop'] as const;
    for (const type of types) addEventListener(type, follow);
    return () => types.forEach((type) => removeEventListener(type, follow));
  }, [onDrop]);

  return <div class={`drop-zone stack${isOver ? ' over' : ''}`}>{children}</div>;
}
