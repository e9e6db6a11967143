/** "64x40", or "20" for a square; null for anything else. */
export function parseSize(text: string): { width: number; height: number } | null {
  const match = /^(\d{1,9})(?:\s*[x×]\s*(\d{1,9}))?$/i.exec(text.trim());
  return match && { width: Number(match[1]), height: Number(match[2] ?? match[1]) };
}
