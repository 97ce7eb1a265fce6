import { setTimeout as sleep } from 'node:timers/promises';

/** In milliseconds: when work on a hurried answer starts, and how much longer the considered one is then waited for. */
const HEAD_START = 250;
const GRACE = 450;

/** The considered answer if it comes in time, else the hurried one. A hover that comes late is never seen. */
export async function inTime<Answer>(considered: Promise<Answer>, hurry: () => Promise<Answer>): Promise<Answer> {
  if (await Promise.race([considered.then(() => true), sleep(HEAD_START, false)])) return considered;
  return Promise.race([considered, Promise.all([hurry(), sleep(GRACE)]).then(([answer]) => answer)]);
}
