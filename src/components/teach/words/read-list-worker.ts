import { readWordList } from '../../../words/read-word-list.ts';

export interface ListToRead {
  readonly input: Uint8Array | string;
  readonly column: string | number | undefined;
}

addEventListener('message', ({ data }: MessageEvent<ListToRead>) => {
  postMessage(readWordList(data.input, data.column));
});
