/** A script whose nextAction has this body, which stands on line 4. */
export function script(body, top = '') {
  const text = `export const speciesName = 'Test';
export const classDescription = 'test'; ${top}
export function nextAction(self, world) {
  ${body}
}`;
  return { name: 'test.js', kind: 'script', text };
}
