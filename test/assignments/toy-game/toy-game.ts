// A fourth game, Spelling Bee, made of the player and the shared rules alone. The program keeps its
// word in `secret`, and the player finds its letters. A third miss loses.
import { asideFor } from '../../../src/assignments/player/asides.ts';
import {
  gameAt,
  mixedGuesses,
  ready,
  unfinished,
  type ReadyGame,
} from '../../../src/assignments/player/game.ts';
import { Player } from '../../../src/assignments/player/player.ts';
import { unbroken } from '../../../src/assignments/player/position.ts';
import { takesLetters } from '../../../src/assignments/player/question.ts';
import { remembered } from '../../../src/checker/remembered.ts';
import {
  endingAt,
  judgeLossAnnounced,
  judgeWinAnnounced,
} from '../../../src/assignments/rules/endings.ts';
import { judgeCapitalsPlayed } from '../../../src/assignments/rules/letter-case.ts';
import { judgeReplyMeanings } from '../../../src/assignments/rules/meanings.ts';
import { judgeInvalid, judgeRepeats } from '../../../src/assignments/rules/refusals.ts';
import { RUNS } from '../../../src/assignments/rules/runs.ts';
import { judgeSecretKept } from '../../../src/assignments/rules/secret.ts';
import type { Assignment, Check } from '../../../src/checker/assignment.ts';
import { worstOf, type Finding } from '../../../src/checker/finding.ts';

interface Subject {
  readonly player: Player<'letter'>;
  readonly setUp: () => Promise<ReadyGame>;
}

function rule(id: string, judge: (game: ReadyGame) => Promise<Finding>): Check<Subject> {
  return {
    id,
    label: id,
    parts: [{ id: 'kept', judge: async ({ setUp }) => judge(await setUp()) }],
  };
}

async function midGame(game: ReadyGame) {
  return unfinished(await game.play(mixedGuesses(game)));
}

export const spellingBee: Assignment<Subject> = {
  id: 'bee',
  title: 'Spelling Bee',
  fileName: 'bee.py',
  prepare(runner) {
    const player = new Player<'letter'>(runner, {
      roleOf: async (question) =>
        (await takesLetters(question, [...'eao'], 'z')) ? 'letter' : asideFor(question),
      watch: () => ({ variables: ['secret'] }),
    });
    const setUp = remembered(async () => {
      const start = unbroken(await player.start({ seed: 1 }));
      return ready(
        gameAt(player, start, String(start.run.variables.secret), {
          guess: 'letter',
          missesAllowed: 3,
        }),
      );
    });
    return { player, setUp };
  },
  checks: [
    RUNS,
    rule('invalid-guess', judgeInvalid),
    rule('repeated-guess', judgeRepeats),
    rule('letter-case', judgeCapitalsPlayed),
    rule('secret-kept', async (game) =>
      judgeSecretKept({ secret: game.secret, seen: [game.opening, ...(await midGame(game))] }, []),
    ),
    rule('replies', async (game) => {
      const [hit, miss] = await midGame(game);
      return judgeReplyMeanings('letter', unbroken(hit), unbroken(miss), game.opening);
    }),
    rule('endings', async (game) => {
      const [won, lost] = await Promise.all([game.play(game.hits), game.play(game.misses)]);
      const ordinary = [won, lost].flatMap(unfinished);
      const [win, loss] = [
        endingAt(unbroken(won).last, ordinary, game),
        endingAt(unbroken(lost).last, ordinary, game),
      ];
      const toWinner = judgeWinAnnounced([win], loss);
      return worstOf([toWinner, judgeLossAnnounced(loss, [win])]) ?? toWinner;
    }),
  ],
};
