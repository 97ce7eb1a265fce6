import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { decode } from '../../server/src/host/decode';
import { seededRandom } from '../../server/training/random';

const TEXT = 'Zoë woke.\n“Is it day?” she asked.\n';

const bytesOf = (latin1: string): Buffer => Buffer.from(latin1, 'latin1');

suite('decoding a file', () => {
  test('words that begin like a binary format are text, and so is an empty file', async () => {
    for (const text of ['BMW sold it.', 'GIF files move.', 'MZ left.', 'It showed \uFFFD.', '']) assert.equal(await decode(Buffer.from(text)), text);
  });

  test('Windows-1252 is read however short it is, and however late it shows', async () => {
    const plain = 'Maria left. '.repeat(30_000);
    assert.equal(await decode(bytesOf('It cost \xA35.')), 'It cost £5.');
    assert.equal(await decode(bytesOf('She left the caf\xE9')), 'She left the café');
    assert.equal(await decode(bytesOf(`${plain}\x93No.\x94`)), `${plain}“No.”`);
  });

  test('damaged UTF-8 or UTF-16 is refused with the line, and never read as something else', async () => {
    const damaged = Buffer.from(TEXT).fill(0xFF, 15, 16);
    await assert.rejects(decode(damaged), /is UTF-8 with a damaged character in line 2/);
    await assert.rejects(decode(Buffer.concat([Buffer.from('Zoë left'), bytesOf('\x85')])), /UTF-8 with a damaged character in line 1/);
    await assert.rejects(decode(Buffer.from(`\uFEFF${TEXT}\uD800.`, 'utf16le')), /UTF-16LE with a damaged character in line 3/);
  });

  test('a text that was cut inside its last character is read up to there', async () => {
    assert.equal(await decode(Buffer.from(`${TEXT}“`).subarray(0, -1)), TEXT);
  });

  test('another encoding is named', async () => {
    await assert.rejects(decode(bytesOf('\xD2It isn\xD5t day,\xD3 she said. \xD2I won\xD5t get up.\xD3')), /MacRoman/);
    await assert.rejects(decode(bytesOf('\xCC\xE0\xF0\xE8\xFF \xF3\xF8\xEB\xE0 \xE4\xEE\xEC\xEE\xE9.')), /Windows-1251/);
  });

  test('Windows-1250 is refused where a word would be broken, and Windows-1252\'s own signs are read', async () => {
    const plain = 'Maria thanked him when she left.\n'.repeat(3);
    for (const name of ['Wa\xB3\xEAsa', 'D\xB9browski', '\xA3ukasz']) {
      await assert.rejects(decode(bytesOf(`${plain}${name} waved.`)), /Windows-1250, by a word in line 4/);
    }
    const signs = `${plain}She paid £5 (in £m) for 2 m³ of it.¹ ¿Why?`;
    assert.equal(await decode(bytesOf(signs)), signs);
  });

  test('random bytes are refused, with or without a NUL or a byte beyond ASCII', async () => {
    const random = seededRandom(1);
    for (const [least, most] of [[0, 255], [1, 255], [1, 127]]) {
      const bytes = Buffer.from(Array.from({ length: 400 }, () => least + Math.floor(random() * (most - least + 1))));
      await assert.rejects(decode(bytes), /is binary/);
    }
  });

  test('a terminal\'s colours are text', async () => {
    const coloured = '\x1B[1mAnn\x1B[0m \x1B[32mleft\x1B[0m.\x07';
    assert.equal(await decode(Buffer.from(coloured)), coloured);
  });

  test('a word processor\'s file or a binary one is named', async () => {
    await assert.rejects(decode(bytesOf('{\\rtf1\\ansi Maria left.\\par}')), /in RTF format; save it as plain text/);
    await assert.rejects(decode(bytesOf('%PDF-1.4\n1 0 obj\n')), /in PDF format/);
    await assert.rejects(decode(bytesOf('%PDF-1.4\n%\xFF\xFE\0\n')), /is application\/pdf, and not text; save it as plain text/);
    await assert.rejects(decode(gzipSync(TEXT)), /is application\/gzip, and not text/);
    await assert.rejects(decode(bytesOf('Maria left.\0 She sang a song for all of us.')), /a NUL character in line 1/);
  });
});
