/** At most about `size` characters of a text: its start and its end, and how much lay between. */
export function clip(text: string, size: number): string {
  if (text.length <= size) return text;
  return `${text.slice(0, size / 2)} [${text.length - size} characters left out] ${text.slice(-size / 2)}`;
}

/** Adds a user's message to those kept: the first, which sets the task, and the latest that fit. */
export function keepRequest(requests: string[], text: string, size: number): void {
  requests.push(clip(text, size / 3));
  while (requests.length > 2 && JSON.stringify(requests).length > size) requests.splice(1, 1);
}
