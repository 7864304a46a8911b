/** Words as one POSIX command line, in which each stays one word. */
export function shellLine(words: string[]): string {
  return words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");
}
