import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { count } from '../../../dialogue/wording.ts';
import type { Range } from '../../../engine/numbers.ts';
import { href } from '../../../site/links.ts';
import { fitsInLink, writeShareFragment, type SharedList } from '../../../words/share-link.ts';
import { CopyField } from '../../common/CopyField.tsx';
import { qrImage } from '../../common/qr-image.ts';
import { gameOffers } from './game-offers.ts';

/** Past this the squares are too small to scan from across a room. */
const LONGEST_EASY_LINK = 600;

function QrCode({ link, gameName }: { link: string; gameName: string }): JSX.Element {
  const image = useMemo(() => qrImage(link), [link]);

  if (!image) {
    return (
      <p class="notice">
        This list is too long for a QR code, which holds about 500 words. The link still works.
      </p>
    );
  }
  return (
    <div class="qr-code stack">
      <img src={image} alt={`QR code that opens ${gameName} on your words`} />
      {link.length > LONGEST_EASY_LINK && (
        <p class="muted">This code is dense. Print it large, or use fewer words.</p>
      )}
      <a class="button small" href={image} download="qr-code.svg">
        Download the QR code
      </a>
    </div>
  );
}

/** Some mail programs and link fields cut a longer address. */
const LONGEST_SAFE_LINK = 2000;

interface Props extends SharedList {
  wordLength: Range;
  /** While a changed list is being read, these are still the old words. */
  isStale: boolean;
  chosen: string;
  onChoose: (game: string) => void;
}

export function GameLink({
  theme,
  words,
  wordLength,
  isStale,
  chosen,
  onChoose,
}: Props): JSX.Element {
  const fragment = useMemo(
    () => (fitsInLink({ theme, words }) ? writeShareFragment({ theme, words }) : null),
    [theme, words],
  );

  if (!fragment) {
    return (
      <p class="notice bad" role="alert">
        This list is too long for a link, which holds about 5,000 words. Use fewer, or make it the
        whole course’s list with <a href={href('teach/#settings')}>the wordList setting</a>.
      </p>
    );
  }

  const offers = gameOffers(words, wordLength);
  const offer = offers.find(({ game, isPlayable }) => game === chosen && isPlayable) ?? offers[0];
  const link = `${location.origin}${href(`play/${offer.game}/`)}#${fragment}`;
  return (
    <div class={isStale ? 'game-link stale' : 'game-link'}>
      <div class="stack">
        <fieldset class="stack">
          <legend>Game</legend>
          {offers.map(({ game, name, isPlayable, remark }) => (
            <label class="game-offer">
              <input
                type="radio"
                name="game"
                checked={game === offer.game}
                disabled={!isPlayable}
                onChange={() => onChoose(game)}
              />
              <b>{name}</b> <span class="muted">{remark}</span>
            </label>
          ))}
        </fieldset>
        <CopyField label="Link" text={isStale ? '' : link}>
          <a class="button" href={isStale ? undefined : link} target="_blank">
            Try it in a new tab
          </a>
        </CopyField>
        <p class="muted">The link has {count(words.length, 'word')}.</p>
        {link.length > LONGEST_SAFE_LINK && (
          <p class="muted">
            It has {link.length.toLocaleString('en')} characters, and some programs cut long links
            short. Try it from where you post it.
          </p>
        )}
      </div>
      <QrCode link={link} gameName={offer.name} />
    </div>
  );
}
