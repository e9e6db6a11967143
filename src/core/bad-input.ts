/** A fault in what a user gave us. Its message is a sentence that names the cause and the cure. */
export class BadInput extends Error {
  override readonly name = 'BadInput';
}
