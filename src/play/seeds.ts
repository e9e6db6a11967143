/** Short enough to read out, and never the same game twice in practice. */
export function freshSeed(): string {
  return String(1 + Math.floor(Math.random() * 999_999_999));
}
