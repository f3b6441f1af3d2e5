// Reads a message only where its English is plain. Anything else has no meaning to the checker.
import { linesOf } from './masks.ts';

/** A rule, a near thing or a second thought can turn a phrase round. */
const HEDGED =
  /\b(if|when|unless|before|without|almost|nearly|never|but|or|by|would|will|didn't|not yet|may|hope|wrong(?<=\w wrong)|incorrectly)\b|\?\s*$/;
/** Not "you lost a life" or "you won 2 games". */
const NO_OBJECT = String.raw`(?![\s:]*(\d|an? |one |no |only |some |any |your ))`;

const PHRASES = {
  won: new RegExp(
    String.raw`\byou('ve| have)? (win|won)\b${NO_OBJECT}|\byou('ve| have)? (guessed|found|got) (the (\w+ )?word|it)\b`,
  ),
  lost: new RegExp(
    String.raw`\byou('ve| have)? (lose|loose|lost|failed|died)\b${NO_OBJECT}|\byou('re| are| were| got| have been) (dead|hanged|hung)\b` +
      String.raw`|\b(?<!\d )(out of|no more) (attempts|lives|guesses|tries|turns|chances)\b(?!\s*(:|needed))|better luck next time`,
  ),
  praised: /\bcongrat|\bwell done\b/,
  // These two are only hints: "Game over" may be said to a winner too, and "Winner:" may name anyone.
  cheered:
    /\bcongrat|\b(well done|victory|winner|hooray|hurray|bravo|(good|great|nice) (job|work))\b/,
  consoled:
    /\b(game over|sorry|unlucky|too bad|(bad|hard|tough) luck|defeat|loser|r[au]n out of)\b/,
  // What no reply to a single guess can mean, as "You got it!" or "You failed" can.
  ended:
    /\byou('ve| have)? (win|won|lose|lost)( the game)?\s*([.!]|$)|\byou('ve| have)? (guessed|found|got) the (secret |whole )?word\b(?!')|(^|[.!])\W*game over\s*([^\w\s]|$)|(\byou('re| are| ran| have run) |^\W*)out of (attempts|lives|guesses|tries|turns|chances|misses)\b(?!\s*:)/,
  hit: /\bis in the (secret )?word\b(?!\W*(0|zero)\b)|^\W*(correct|right|hit|yes|good|nice|great|well done)( guess| one| job)?\s*([.!,]|$)/,
  miss: /(\bnot|n't) in (the|my|this) (secret )?word\b(?!\s*:)|^\W*(wrong|incorrect|nope|miss|bad guess)( word)?( guess| letter| answer)?\s*([.!,]|$)/,
};

export type Meaning = keyof typeof PHRASES;

/** The first of these lines that plainly says so. */
export function lineSaying(meaning: Meaning, lines: readonly string[]): string | undefined {
  return lines.find((line) => {
    const plain = linesOf(line).join(' ').replaceAll('’', "'");
    return PHRASES[meaning].test(plain) && !HEDGED.test(plain);
  });
}
