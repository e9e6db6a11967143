import path from 'node:path';

export const ROOT = path.join(__dirname, '../..');

/** FROZEN names another folder, in which to try a freezing and its tests. */
export const FROZEN = path.resolve(process.env.FROZEN ?? path.join(ROOT, 'test/frozen'));

/** The fingerprint and the corpus of rules 3. Its saves lie with those of the other rules. */
export const RULES_3 = path.join(FROZEN, 'rules-3');
export const FINGERPRINT = path.join(RULES_3, 'fingerprint.txt');
