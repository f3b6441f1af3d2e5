import { expect, test } from 'vitest';
import { supplies } from '../../src/assignments/supplies/supplies.ts';
import { checksThat, mistakesIn } from '../checker/support.ts';
import { check } from './support.ts';

test('a whole game passes', async () => {
  expect((await check(supplies, ['', 'functions'])).verdict).toBe('pass');
});
