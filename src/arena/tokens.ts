import { hash, randomBytes } from 'node:crypto';

export function newToken(): string {
  return randomBytes(16).toString('hex');
}

/** A token is too random to guess from its hash, so a fast one will do. */
export function hashOf(token: string): string {
  return hash('sha256', token);
}
