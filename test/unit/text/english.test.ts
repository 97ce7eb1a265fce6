import assert from 'node:assert/strict';
import { read } from './reading';

suite('text that is not English prose', () => {
  const passedOver = {
    'a log': '2024-03-01 10:00:01 INFO The server is up\n2024-03-01 10:00:02 WARN It is low on memory',
    'a system log': 'Mar  1 10:00:01 host cron[12]: it is time to run the job',
    CSV: 'id,name,city\n1,Ann Lee,Leeds\n2,Tom Ode,York',
    JSON: '{"name": "Ann", "tags": ["a", "b"], "age": 31}',
    'binary data': 'it\x02\x11is\x03 a\x7F to\x1F',
    French: 'Elle est partie avec le chien, et il ne la voit pas.',
    German: 'Sie ist mit dem Hund gegangen, und er sieht das nicht.',
    Russian: 'Она ушла домой, а Tom остался.',
    Chinese: '她回家了。',
  };
  for (const [name, text] of Object.entries(passedOver)) test(`${name} is passed over`, () => assert.deepEqual(read(text), []));

  test('short lines, dialogue and English with figures or foreign words are kept', () => {
    const lines = [
      'Installation', '"No!"', 'Click File > Open.', 'Sales rose 4.5% to $1,200,000 in Q3 2024.', '[00:01:02] Ann: I think she left.',
      'Ana de la Cruz y del Valle', '"Elle est partie avec le chien," he said to her.', 'Ann smiled,Tom frowned.',
    ];
    for (const line of lines) assert.deepEqual(read(line), [line]);
  });
});
