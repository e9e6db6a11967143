export function urlOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** The code itself is never shown: the host tells the room. */
export function registerLine(origin: string, needsCode: boolean): string {
  return `curl -s ${origin}/register -d '{"name": "Ada"${needsCode ? ', "joinCode": "CODE"' : ''}}'`;
}
