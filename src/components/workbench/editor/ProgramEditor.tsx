import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { sourceOf } from '../../../python/program.ts';
import type { Program } from '../../../python/protocol.ts';
import { Editor } from './Editor.tsx';
import type { LineMark } from './marked-line.ts';

interface Props {
  program: Program;
  onEdit: (source: string, file: string) => void;
  onRun: () => void;
  focus?: string;
  mark: LineMark | null;
}

/** One of a program's files at a time. It turns to the file that a new mark is in. */
export function ProgramEditor({ program, onEdit, mark, ...rest }: Props): JSX.Element {
  const [chosen, choose] = useState(program.entry);
  const names = [...new Set([program.entry, ...Object.keys(program.files)])];
  const file = names.includes(chosen) ? chosen : program.entry;

  useLayoutEffect(() => {
    if (mark) choose(mark.file);
  }, [mark?.file, mark?.line, mark?.kind]);

  return (
    <Editor
      {...rest}
      fileName={file}
      source={sourceOf(program, file)}
      mark={mark?.file === file ? mark : null}
      onEdit={(source) => onEdit(source, file)}
    >
      {names.length > 1 && (
        <select
          aria-label="File"
          value={file}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {names.map((name) => (
            <option value={name}>{name === program.entry ? `${name} (runs first)` : name}</option>
          ))}
        </select>
      )}
    </Editor>
  );
}
